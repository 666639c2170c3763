// Package language tells which of the supported languages a guest is writing in.
//
// It counts words, not letters, because messages are short: each word that the examples or words/<language>.txt know
// is evidence for the languages that use it. Names, numbers, addresses and words that everyone borrows are none, and
// it takes more evidence to leave a conversation's language than to choose its first.
package language

import (
	"strings"
	"unicode"

	"innkeep/internal/i18n"
)

// The lead in log-odds that a language needs over the one in use. A word that only one language has is worth about 3.
const (
	leadToOpen   = 1.5
	leadToSwitch = 5.0
)

// Opening returns the language of a conversation's first message, or fallback if the message does not show one.
func Opening(text string, fallback i18n.Language) i18n.Language {
	return weigh(text).leader(fallback, leadToOpen)
}

// Detect returns the language in which to answer text, in a conversation so far held in current.
func Detect(text string, current i18n.Language) i18n.Language {
	if current == "" {
		return Opening(text, i18n.English)
	}
	found := weigh(text)
	if found.words < 2 {
		return current
	}
	return found.leader(current, leadToSwitch)
}

// Foreign reports whether text is plainly in a language that is not supported.
func Foreign(text string) bool {
	latin, other := 0, 0
	for _, r := range text {
		if unicode.Is(unicode.Latin, r) {
			latin++
		} else if unicode.IsLetter(r) {
			other++
		}
	}
	if other > latin && !strings.Contains(text, "@") {
		return true
	}
	found := weigh(text)
	return found.foreign >= 2 && found.foreign > found.words
}

// evidence is what the words of a message say about its language.
type evidence struct {
	scores  []float32 // log-likelihoods, in the order of i18n.Languages
	words   int       // words of a supported language
	foreign int       // words known to be of another
}

func weigh(text string) evidence {
	known := dictionary()
	found := evidence{scores: make([]float32, len(i18n.Languages))}
	for _, word := range prose(text) {
		scores, ok := known.scores[word.text]
		switch {
		case known.foreign[word.text] && !ok:
			found.foreign++
		case ok && !word.name:
			found.words++
			found.add(scores, 1)
		case ok:
			found.add(scores, nameWeight)
		}
	}
	for _, r := range text {
		if scores, ok := known.signs[r]; ok {
			found.add(scores, 1)
		}
	}
	return found
}

// nameWeight keeps a little of a capitalised word's evidence, since German capitalises every noun.
const nameWeight = 0.15

func (e evidence) add(scores []float32, weight float32) {
	for i, score := range scores {
		e.scores[i] += weight * score
	}
}

// leader returns the likeliest language if it leads the incumbent by enough, and otherwise the incumbent.
func (e evidence) leader(incumbent i18n.Language, lead float32) i18n.Language {
	best, held := 0, 0
	for i, language := range i18n.Languages {
		if e.scores[i] > e.scores[best] {
			best = i
		}
		if language == incumbent {
			held = i
		}
	}
	if e.scores[best]-e.scores[held] < lead {
		return incumbent
	}
	return i18n.Languages[best]
}
