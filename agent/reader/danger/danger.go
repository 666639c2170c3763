// Package danger recognises an emergency in a message, by listed phrases and before any reader sees it.
//
// Every language is tried, whatever the conversation's, since frightened people write in their own. A mention is not
// enough: a question about the gas hob, the fire exit or what to do in case of fire is no emergency. Where the words
// allow both readings it raises the alarm. The phrases are in words/<language>.txt.
package danger

import (
	"embed"
	"slices"
	"sync"

	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

// A Kind is a kind of emergency. It decides which safety steps the guest is given.
type Kind string

// The kinds of emergency.
const (
	None           Kind = ""
	Fire           Kind = "fire"
	Gas            Kind = "gas"
	CarbonMonoxide Kind = "carbon_monoxide"
	Electrical     Kind = "electrical"
	Intruder       Kind = "intruder"
	Collapse       Kind = "collapse"
	Medical        Kind = "medical"
	Flood          Kind = "flood"
)

// Kinds lists the emergencies. Of two in one message the earlier is reported, as its steps must come first.
var Kinds = []Kind{Fire, Gas, CarbonMonoxide, Electrical, Intruder, Collapse, Medical, Flood}

// The sections of a language's file, beside one for each Kind.
const (
	harmless = "harmless" // another use of a phrase's first or last word: "fire pit"
	supposed = "supposed" // what follows in the sentence has not happened: "in case of"
	denied   = "denied"   // the phrase that follows at once is not so: "there is no"
)

//go:embed words/*.txt
var files embed.FS

var lexicons = sync.OnceValue(func() []*phrase.Lexicon {
	var all []*phrase.Lexicon
	for _, language := range i18n.Languages {
		all = append(all, phrase.NewLexicon(phrase.MustRead(files, "words/"+string(language)+".txt")))
	}
	return all
})

// Read returns the emergency that text reports, or None.
func Read(text string) Kind {
	reported := map[Kind]bool{}
	for _, sentence := range phrase.Sentences(text) {
		var words []string
		var clauseStarts []int
		for _, clause := range phrase.Clauses(sentence) {
			clauseStarts, words = append(clauseStarts, len(words)), append(words, clause...)
		}
		for _, lexicon := range lexicons() {
			matches := lexicon.Find(words)
			for _, match := range matches {
				if !reported[Kind(match.Label)] && !explainedAway(match, matches, clauseStarts) {
					reported[Kind(match.Label)] = true
				}
			}
		}
	}
	for _, kind := range Kinds {
		if reported[kind] {
			return kind
		}
	}
	return None
}

// explainedAway reports whether another phrase of the sentence makes the alarm a mere mention.
func explainedAway(alarm phrase.Match, matches []phrase.Match, clauseStarts []int) bool {
	return slices.ContainsFunc(matches, func(other phrase.Match) bool {
		switch other.Label {
		case harmless:
			return other.From < alarm.To && other.To >= alarm.To || other.From <= alarm.From && other.To > alarm.From
		case supposed:
			return other.From <= alarm.From && alarm.From-other.To <= supposedReach
		case denied: // but not across a comma: "oh no, there's a fire"
			return other.From < alarm.From && other.To >= alarm.From && !slices.Contains(clauseStarts, alarm.From)
		}
		return false
	})
}

// supposedReach is how many words may stand between a supposition and the phrase that it governs.
const supposedReach = 4
