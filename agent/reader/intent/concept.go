package intent

import (
	"slices"

	"innkeep/agent/reader/phrase"
)

// A Concept is a heading in words/<language>.txt.
type Concept string

// The concepts that rules look for.
const (
	Choosing    Concept = "choose"
	Booking     Concept = "book"
	Wanting     Concept = "want"
	When        Concept = "when"
	Earlier     Concept = "earlier"
	Later       Concept = "later"
	Deposit     Concept = "deposit"
	Changing    Concept = "change"
	Arriving    Concept = "checkin"
	Reservation Concept = "booking"
	Elsewhere   Concept = "elsewhere" // subjects far from lodging
)

// HomeSubjects are the concepts that a manual is likely to cover.
var HomeSubjects = []Concept{"lodging", "amenity", "fixture", "supply", "nearby", "key", "door", Arriving, "checkout", Deposit}

// Names reports whether text has a word for any of some concepts, in any language.
func Names(text string, wanted ...Concept) bool {
	return slices.ContainsFunc(outermost(concepts().Find(wordsOf(text))), func(m phrase.Match) bool { return slices.Contains(wanted, Concept(m.Label)) })
}
