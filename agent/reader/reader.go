// Package reader is the built-in reader. It works out what a guest wants with no language model: a
// grammar reads the values, a classifier guesses the intent, and a list of rules turns both into tool calls.
//
// It reads no record and changes none: the calls follow from the turn's facts alone, and none of them accepts an offer.
// The words that it knows are data, in the packages below it.
package reader

import (
	"fmt"
	"strings"
	"sync"

	"innkeep/agent/memory"
	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/values"
	"innkeep/agent/tool"
	"innkeep/stays"
	"innkeep/stays/request"
)

// Reader keeps an index of each operator's names. The zero value is ready for concurrent use.
type Reader struct {
	indexes sync.Map // operator's id → index
}

type index struct {
	version int64
	names   *values.Names
}

// A Plan is how the reader would answer a message.
type Plan struct {
	Calls []tool.Call
	Why   string // the intents and their probabilities, for staff and the evidence
}

// Embed returns a text's vector, or nil without an encoder.
type Embed func(text string) []float32

// Read plans the answer to the turn's message, whose values are in f.Said. A message that asks for several things has
// each served: questions first, so that the reply ends on what the guest must answer next, unless they are about what
// the rest of the message finds or files.
func (r *Reader) Read(f *tool.Facts, embed Embed) Plan {
	whole := message{f, guessIntent(f, embed(f.Message.Text))}
	var plan Plan
	var why []string
	for _, m := range r.errands(whole, embed) {
		plan.Calls = append(plan.Calls, choose(m)...)
		why = append(why, fmt.Sprintf("%q at %.2f", m.Intent, m.Confidence))
	}
	plan.Why = strings.Join(why, ", ")
	return plan
}

// Values returns what the turn's message states.
func (r *Reader) Values(f *tool.Facts) values.Values {
	c := values.Context{
		Today: f.Today(), Language: f.State.Language, Names: r.names(f.Portfolio), Expect: expected(f), Current: tool.DatesOf(f.State.Wish),
		Options: max(f.State.Options, len(f.State.Pending.Choices)), Offered: f.OfferOpen() && f.Request.Kind == request.Book,
	}
	if s, has := f.Focus(); has && !f.State.Shopping {
		c.Current = values.Stay{CheckIn: s.CheckIn, CheckOut: s.CheckOut}
	}
	return values.Read(f.Message.Text, c)
}

// expected returns what the pending question asks for, or else what the state of the conversation calls for.
func expected(f *tool.Facts) values.Expect {
	switch asked, ok := expects[f.State.Pending.Kind]; {
	case ok:
		return asked
	case f.Finishing() && f.State.Contact.Name == "":
		return values.ExpectName
	case f.ListShown():
		return values.ExpectChoice
	case f.Request.Kind == request.Visit:
		return values.ExpectTime
	default:
		return values.ExpectNothing
	}
}

var expects = map[memory.QuestionKind]values.Expect{
	memory.AskDates: values.ExpectDates, memory.AskChange: values.ExpectDates,
	memory.AskCheckOut: values.ExpectCheckOut, memory.AskExtra: values.ExpectCheckOut,
	memory.AskParty: values.ExpectParty, memory.AskNewParty: values.ExpectParty,
	memory.AskPlace: values.ExpectPlace, memory.AskTime: values.ExpectTime,
	memory.AskOption: values.ExpectChoice, memory.AskOneOf: values.ExpectChoice,
	memory.AskWhichHome: values.ExpectChoice, memory.AskWhichStay: values.ExpectChoice,
	memory.AskContact: values.ExpectName, memory.AskIdentity: values.ExpectName, memory.AskCode: values.ExpectCode,
}

// names returns the index of a portfolio's cities and homes, building it anew if the portfolio has changed.
func (r *Reader) names(p *stays.Portfolio) *values.Names {
	kept, _ := r.indexes.Load(p.Operator.ID)
	if known, ok := kept.(index); ok && known.version == p.Operator.PortfolioVersion {
		return known.names
	}
	cities, homes := make([]values.City, len(p.Cities)), make([]values.Home, len(p.Homes))
	for i, city := range p.Cities {
		cities[i] = values.City{Name: city.Name, Aliases: city.Aliases}
	}
	for i, home := range p.Homes {
		homes[i] = values.Home{ID: home.ID, Name: home.Name}
	}
	names := values.NewNames(cities, homes)
	r.indexes.Store(p.Operator.ID, index{p.Operator.PortfolioVersion, names})
	return names
}

// guessIntent guesses what the turn's message wants. The vector is its embedding, or nil.
func guessIntent(f *tool.Facts, vector []float32) intent.Reading {
	s, focused := f.Focus()
	return intent.Classify(f.Message.Text, vector, intent.Context{
		OptionsShown: f.ListShown(), OfferOpen: f.OfferOpen(), HasStay: f.HasStay(), InHouse: focused && f.InHouse(s),
		HasIssue: len(f.State.Issues) > 0, HasVisit: hasVisit(f),
	})
}
