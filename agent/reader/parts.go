package reader

import (
	"slices"
	"strings"

	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/phrase"
	"innkeep/agent/reader/values"
)

const (
	mostParts    = 6 // a longer message is read whole
	mostServed   = 3 // questions
	shortestPart = 2 // words
)

// errands returns the parts of a message that each ask for something, or else the message whole.
func (r *Reader) errands(whole message, embed Embed) []message {
	clauses := values.Clauses(whole.Message.Text, whole.State.Language)
	clauses = slices.DeleteFunc(clauses, func(text string) bool {
		return len(phrase.Words(text)) < shortestPart && !strings.ContainsAny(text, "?0123456789")
	})
	if len(clauses) < 2 || len(clauses) > mostParts {
		return []message{whole}
	}
	// Most messages of two sentences ask for one thing, and words alone show that without the cost of more vectors.
	if !worthParting(whole, r.sortClauses(whole, clauses, wordsAlone)) {
		return []message{whole}
	}
	found := r.sortClauses(whole, clauses, embed)
	if !worthParting(whole, found) {
		return []message{whole}
	}
	questions := found.questions[:min(len(found.questions), mostServed)]
	switch {
	case found.deed == nil:
		return questions
	case found.deed.is(intent.Search, intent.Fault, intent.LockedOut) || Confidential(found.deed.Facts):
		return append([]message{*found.deed}, questions...) // The questions are about what it finds or files.
	default:
		return append(questions, *found.deed)
	}
}

func wordsAlone(string) []float32 { return nil }

// parts is a message sorted into what it asks about and what it wants done.
type parts struct {
	questions []message
	deed      *message // all the other clauses, if together they plainly want something
}

// worthParting reports whether the parts would be served better than the message whole.
func worthParting(whole message, p parts) bool {
	switch len(p.questions) {
	case 0:
		return p.deed != nil && whole.isSmallTalk() && whole.Intent != intent.OffTopic
	case 1:
		return p.deed != nil || (whole.isSmallTalk() || whole.Intent == intent.Unknown) && !statesWish(whole.Said)
	default:
		return p.deed != nil || !statesTrip(whole.Said)
	}
}

// sortClauses reads each clause alone, and drops those that are only small talk.
func (r *Reader) sortClauses(whole message, clauses []string, embed Embed) (p parts) {
	var rest []string
	for _, text := range clauses {
		m := r.part(whole, text, embed)
		if m.informs() {
			p.questions = append(p.questions, m)
		} else if !m.isSmallTalk() || statesWish(m.Said) || m.points() || Confidential(m.Facts) {
			rest = append(rest, text)
		}
	}
	if len(rest) > 0 {
		if m := r.part(whole, strings.Join(rest, " "), embed); m.acts() && !m.namesTopicOf(whole) {
			p.deed = &m
		}
	}
	return p
}

// namesTopicOf tells "about the first flat, is there parking?" from "the first one, and is there parking?".
func (m message) namesTopicOf(whole message) bool {
	return m.is(intent.Pick) && values.LeadsIntoQuestion(whole.Message.Text, whole.State.Language) &&
		!m.mentions(intent.Choosing, intent.Booking, intent.Wanting)
}

// part reads some of a message as if it were all.
func (r *Reader) part(whole message, text string, embed Embed) message {
	facts := *whole.Facts
	facts.Message.Text = text
	facts.Said = r.Values(&facts)
	m := message{&facts, guessIntent(&facts, embed(text))}
	m.Intent = m.settledIntent()
	return m
}

// informs reports whether a part is a question whose answer changes no stay or wish.
func (m message) informs() bool {
	return m.Said.Question && !statesTrip(m.Said) &&
		m.is(intent.Question, intent.Door, intent.Address, intent.Policy, intent.Minimum, intent.Payment, intent.Contact, intent.Discount)
}

// acts reports whether a part plainly wants something done, and is not just the background to a question.
func (m message) acts() bool {
	switch {
	case Confidential(m.Facts):
		return true
	case m.is(intent.Pick):
		return m.points()
	case m.is(intent.Search):
		return statesDates(m.Said) || m.State.Shopping && statesWish(m.Said)
	case m.is(intent.Fault, intent.LockedOut, intent.IssueNews, intent.Change, intent.Extend, intent.Shorten, intent.Cancel, intent.Balance, intent.MyBooking,
		intent.EarlyCheckIn, intent.LateCheckOut, intent.ArrivalNotice, intent.Invoice):
		return m.HasStay() && m.Confidence >= sure
	default:
		return m.is(intent.Human, intent.More) && m.Confidence >= sure
	}
}
