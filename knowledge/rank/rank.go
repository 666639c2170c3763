// Package rank decides which passages of a manual answer a question, and whether any does.
//
// Each passage is measured against the question by meaning and by words (see [Evidence]). One weighted sum of those
// measures puts the passages in order. Another is the log of the odds that a passage at the top answers at all,
// which makes the floor a probability. Each has a second set of weights for where there is no vector: with the encoder
// off, or for text that was saved a moment ago. The command in fit/ makes the weights.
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
	Floor = 0.4
	Sure  = 0.9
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
	Embedded bool    // whether the evidence includes meaning
	Score    float64 // for ordering
	// Confidence is the chance that the passage answers the question, given that none does better.
	Confidence float64
}

// Model is what each measure counts for.
type Model struct {
	Order Evidence `json:"order"`
	Trust Evidence `json:"trust"`
}

// Judge sets a match's score and confidence.
func (m *Model) Judge(match *Match) {
	match.Score = match.Evidence.Dot(&m.Order)
	match.Confidence = 1 / (1 + math.Exp(-match.Evidence.Dot(&m.Trust)))
}

// Weights are the models for text with vectors and without.
type Weights struct {
	Format      int   `json:"format"`
	WithMeaning Model `json:"with_meaning"`
	WordsAlone  Model `json:"words_alone"`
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
	weights := fitted()
	// Scores of the two models cannot be compared, so while any passage lacks its vectors, words order them all.
	model := &weights.WithMeaning
	if slices.ContainsFunc(matches, func(m Match) bool { return !m.Embedded }) {
		model = &weights.WordsAlone
	}
	for i := range matches {
		model.Judge(&matches[i])
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(b.Score, a.Score) })
	return matches
}
