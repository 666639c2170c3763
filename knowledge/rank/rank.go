// Package rank decides which passages of a manual answer a question, and whether any does.
//
// Each passage is measured against the question by meaning and by words (see [Evidence]), and a weighted sum of those
// measures is its score. The weights are fitted so that a score is the log of the odds of that passage against
// "the manual does not say", which makes the floor a probability. A second set of weights serves where there is no
// vector: with the encoder off, or for text that was saved a moment ago.
package rank

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"sync"

	"innkeep/internal/i18n"
)

// The least confidence at which a passage is given as an answer: to a question about the home, and to a message
// that may be about anything.
const (
	Floor = 0.5
	Sure  = 0.995
)

// Section is what ranking knows of one section. Its wordings are in the order that [Wordings] gives.
type Section struct {
	Language i18n.Language
	Wordings []Wording
}

// Match is one passage's claim to answer a question.
type Match struct {
	Section  int // index among those ranked
	Passage  int
	Evidence Evidence
	Embedded bool // whether the evidence includes meaning
	Score    float64
}

// Confidence is the chance that the passage is a better answer than none.
func (m Match) Confidence() float64 { return 1 / (1 + math.Exp(-m.Score)) }

// Weights are what each measure counts for, with vectors and without.
type Weights struct {
	Format      int      `json:"format"`
	WithMeaning Evidence `json:"with_meaning"`
	WordsAlone  Evidence `json:"words_alone"`
}

//go:embed weights.json
var weightsFile []byte

// Fitted returns the weights that ship.
func Fitted() Weights { return fitted() }

var fitted = sync.OnceValue(func() (weights Weights) {
	if err := json.Unmarshal(weightsFile, &weights); err != nil {
		panic(fmt.Sprintf("rank: weights.json: %v", err))
	}
	return weights
})

// Rank scores every passage, best first. Equals keep the manual's order.
func Rank(question Question, sections []Section) []Match {
	matches := measure(question, sections)
	for i := range matches {
		weights := fitted().WordsAlone
		if matches[i].Embedded {
			weights = fitted().WithMeaning
		}
		matches[i].Score = matches[i].Evidence.Dot(&weights)
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(b.Score, a.Score) })
	return matches
}
