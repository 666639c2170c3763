// Package reader is the built-in reader. It works out what a guest wants with no language model: a
// grammar reads the values, a classifier guesses the intent, and [Choose] turns both into tool calls.
package reader

import (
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

// Values returns what the turn's message states.
func (r *Reader) Values(f *tool.Facts) values.Values {
	c := values.Context{
		Today: f.Today(), Language: f.State.Language, Names: r.names(f.Portfolio), Expect: expects[f.State.Pending.Kind], Current: tool.DatesOf(f.State.Wish),
		Options: max(f.State.Options, len(f.State.Pending.Choices)), Offered: f.OfferOpen() && f.Request.Kind == request.Book,
	}
	switch {
	case c.Expect != values.ExpectNothing:
	case f.Finishing() && f.State.Contact.Name == "":
		c.Expect = values.ExpectName
	case f.ListShown():
		c.Expect = values.ExpectChoice
	case f.Request.Kind == request.Visit:
		c.Expect = values.ExpectTime
	}
	if s, has := f.Focus(); has && !f.State.Shopping {
		c.Current = values.Stay{CheckIn: s.CheckIn, CheckOut: s.CheckOut}
	}
	return values.Read(f.Message.Text, c)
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

func (r *Reader) names(p *stays.Portfolio) *values.Names {
	if kept, ok := r.indexes.Load(p.Operator.ID); ok {
		if known, ok := kept.(index); ok && known.version == p.Operator.PortfolioVersion {
			return known.names
		}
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

// Intent guesses what the turn's message wants. The vector is its embedding, or nil.
func Intent(f *tool.Facts, vector []float32) intent.Reading {
	s, focused := f.Focus()
	return intent.Classify(f.Message.Text, vector, intent.Context{
		OptionsShown: f.ListShown(), OfferOpen: f.OfferOpen(), HasStay: f.HasStay(), InHouse: focused && f.InHouse(s),
		HasIssue: len(f.State.Issues) > 0, HasVisit: hasVisit(f),
	})
}
