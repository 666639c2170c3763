package intent

import (
	"embed"
	"slices"
	"sync"

	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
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

// HomeThings are the concepts of what a home has, which its guest may ask about in any words.
var HomeThings = []Concept{"amenity", "fixture", "supply"}

// Names reports whether text has a word for any of some concepts, in any language.
func Names(text string, wanted ...Concept) bool {
	return slices.ContainsFunc(conceptsAmong(wordsOf(text)), func(m phrase.Match) bool { return slices.Contains(wanted, Concept(m.Label)) })
}

//go:embed words/*.txt
var wordFiles embed.FS

// concepts groups the words of every language by meaning ("fixture", "broken"), so that an example about a shower in
// one language teaches the model about a dishwasher in another.
var concepts = sync.OnceValue(func() *phrase.Lexicon { return phrase.NewLexicon(conceptSections()) })

func conceptSections() []phrase.Section {
	var sections []phrase.Section
	for _, language := range i18n.Languages {
		sections = append(sections, phrase.MustRead(wordFiles, "words/"+string(language)+".txt")...)
	}
	return sections
}

// conceptsAmong returns the concepts that words name, less those inside a longer one: "hot water" is not also about heat.
func conceptsAmong(words []string) []phrase.Match {
	matches := concepts().Find(words)
	return slices.DeleteFunc(slices.Clone(matches), func(inner phrase.Match) bool {
		return slices.ContainsFunc(matches, func(outer phrase.Match) bool {
			return outer.From <= inner.From && inner.To <= outer.To && outer.To-outer.From > inner.To-inner.From
		})
	})
}
