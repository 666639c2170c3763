package intent

import (
	"slices"

	"innkeep/agent/reader/phrase"
)

// A Concept is a heading in words/<language>.txt.
type Concept string

// The concepts that rules look for.
const (
	Choosing Concept = "choose"
	Booking  Concept = "book"
	Wanting  Concept = "want"
	Breakage Concept = "broken"
	Squalor  Concept = "unfit" // cold, dirty, infested
	Fixture  Concept = "fixture"
	Supply   Concept = "supply" // water, power, the internet
)

// Names reports whether text has a word for any of some concepts, in any language.
func Names(text string, wanted ...Concept) bool {
	return slices.ContainsFunc(outermost(concepts().Find(wordsOf(text))), func(m phrase.Match) bool { return slices.Contains(wanted, Concept(m.Label)) })
}
