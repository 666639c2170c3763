// Package values reads what a guest's message states: dates, party, place, homes, choices, budget, times and contact
// details. It is a small grammar over tokens. The rules are the same for every language and the words are data, one
// file for each language under words/.
//
// Reading is pure and never fails: what the grammar does not understand is left in [Values.Rest]. It reports what was
// said and never what the guest wants done, so "does it have parking?" and "it must have parking" both name an amenity.
package values

import (
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/i18n"
)

// Context is what the conversation knows before the message is read.
type Context struct {
	Today    civil.Date    // at the property
	Language i18n.Language // the conversation's; a message that is plainly in another language is read in that one
	Names    *Names        // may be nil
	Expect   Expect
	Current  Stay // the dates under discussion, which settle "the 14th" and "until Sunday"
	Options  int  // how many options the latest search has shown, which settles "the 2nd"; 0 if unknown
	Offered  bool // a stay has been offered, which makes the 3 of "yes, but it is 3 now" a party
}

// Expect is what the guest was last asked for. It settles only what the words leave open, such as a bare "3".
type Expect int

// What the last question asked for.
const (
	ExpectNothing  Expect = iota
	ExpectDates           // a check-in, or both dates
	ExpectCheckOut        // a check-out or a length
	ExpectParty
	ExpectPlace
	ExpectChoice // one of a numbered list
	ExpectTime   // a visit's day or time
	ExpectName
	ExpectCode
)

// Values is what one message states. A zero field was not stated, and neither was a negated one ("forget Porto").
type Values struct {
	Dates        Dates
	Party        Party
	City         string  // as given to NewNames
	UnknownPlace string  // as typed: a destination that is not among the names; empty when City or Homes is set
	Anywhere     bool    // any city will do; never with a city, a home or an unknown place
	Homes        []int64 // in the order named; words that fit several homes equally give them all
	Choice       Choice
	Search       SearchRef
	Budget       Budget
	Amenities    []string // canonical keys, see [Amenity]
	Bedrooms     int
	Visit        Visit

	Email           string // lower-cased
	Code            string // six digits
	ReservationCode string // upper-cased
	Phone           string // digits, after a + if one was typed
	Name            string // the person's, as typed, but with capitals if it had none

	Question bool     // it has a question mark, or opens as a question does
	Rest     []string // folded content words that no value and no filler consumed
}

// Choice points at options in a list.
type Choice struct {
	Ordinals []int // from 1, in the order named
	Last     bool
	Cheapest bool
	Dearest  bool
	Largest  bool
}

// Stated reports whether the message points at an option. A pronoun ("that one") does not count.
func (c Choice) Stated() bool {
	return len(c.Ordinals) > 0 || c.Last || c.Cheapest || c.Dearest || c.Largest
}

// SearchRef points back at an earlier search. When it is stated, the message's dates and city describe that search
// ("the May 10 list") and are not a new wish.
type SearchRef struct {
	Stated   bool
	Order    int  // from 1 for "the first search" and "the original dates"
	Previous bool // "the earlier dates": before the present search
}

// Budget is the most the guest wants to pay, in whole units of the currency.
type Budget struct {
	Max   int
	Total bool // Max is for the whole stay; otherwise it is for a night
	Cheap bool // "something cheap", with or without a figure
}

// Visit is when something should happen. A day is reported both here and in Dates, since only the intent tells a
// visit on Friday from a stay from Friday.
type Visit struct {
	Day   civil.Date
	Timed bool          // From and Until are stated
	From  time.Duration // the earliest start, since midnight
	Until time.Duration // the latest start; equal to From for a clock time
	Shift time.Duration // "an hour earlier" is -time.Hour
}

// Exact reports whether a clock time was given, not a window.
func (v Visit) Exact() bool { return v.Timed && v.From == v.Until }
