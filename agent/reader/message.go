package reader

import (
	"slices"

	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/values"
	"innkeep/agent/tool"
)

// message is all that a choice of tool may depend on.
type message struct {
	*tool.Facts
	intent.Reading
}

// Probabilities of an intent.
const (
	sure      = 0.75 // about nine such guesses in ten are right
	backed    = 0.15 // enough for a runner-up, when the state or the words back it
	plausible = 0.12
	faint     = 0.02
)

func (m message) is(intents ...intent.Intent) bool { return slices.Contains(intents, m.Intent) }

func (m message) isSmallTalk() bool {
	_, listed := topics[m.Intent]
	return listed
}

// mentions reports whether the message has a word for any of some concepts.
func (m message) mentions(concepts ...intent.Concept) bool {
	return intent.Names(m.Message.Text, concepts...)
}

// points reports whether the message singles out a home, by its name or its place in a list.
func (m message) points() bool {
	return m.Said.Choice.Stated() && (m.ListShown() || m.Said.Search.Stated) || len(m.Said.Homes) > 0
}

// couldBeWish reports whether the message's values may be those of a stay, as far as its intent goes.
func (m message) couldBeWish() bool {
	switch m.Intent {
	case intent.Search, intent.Browse, intent.Cities, intent.Price, intent.More, intent.Pick, intent.Cheaper, intent.StartOver, intent.AddStay,
		intent.Change, intent.Extend, intent.Shorten, intent.ChangeParty, intent.MyBooking, intent.Identify:
		return true
	case intent.Unknown:
		return len(m.Said.Rest) == 0 || !m.HasStay() || m.State.Shopping
	default:
		return len(m.Said.Rest) == 0 && len(m.Said.Amenities) == 0 && !m.Said.Question
	}
}

// statesDates reports whether a message speaks of dates, usable or not.
func statesDates(v values.Values) bool {
	return v.Dates.Stated() || v.Dates.Vague || len(v.Dates.Ambiguous) > 0 || v.Dates.Impossible != ""
}

// statesTrip reports whether a message says when or for how many.
func statesTrip(v values.Values) bool { return statesDates(v) || v.Party.Stated() }

// statesWish reports whether a message gives any term of a search. An amenity is none, as it may only be asked about.
func statesWish(v values.Values) bool {
	return statesTrip(v) || v.City != "" || v.Anywhere || v.UnknownPlace != "" || v.Budget != (values.Budget{}) || v.Bedrooms > 0
}
