package intent

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"innkeep/agent/reader/examples"
)

// A guess is an intent and its probability.
type guess struct {
	intent     Intent
	confidence float64
}

// A Reading is the best guess at a message. When that is too weak, Intent is Unknown and Confidence is 0, but
// [Reading.Of] still gives its probability.
type Reading struct {
	Intent     Intent
	Confidence float64
	others     []guess // the runners-up, best first
}

// Of returns the probability of an intent, or 0 if it is not among the leading guesses.
func (r Reading) Of(intent Intent) float64 {
	if r.Intent == intent {
		return r.Confidence
	}
	if i := slices.IndexFunc(r.others, func(g guess) bool { return g.intent == intent }); i >= 0 {
		return r.others[i].confidence
	}
	return 0
}

const (
	// floor is the probability under which a guess is more often wrong than right.
	floor = 0.4
	// wordShare and vectorShare weigh the two models' scores when both speak.
	wordShare, vectorShare = 0.7, 0.55
	// wordsAlone makes the probabilities of the words by themselves as trustworthy.
	wordsAlone  = 1.2
	guessesKept = 5
)

var trainedWords = sync.OnceValue(func() *wordModel { return trainWords(examples.All()) })

// handicaps takes back half of the lead that an intent has from having more examples than another.
var handicaps = sync.OnceValue(func() []float32 {
	counts := make([]float32, len(all))
	for _, example := range examples.All() {
		counts[classOf(example.Intent)]++
	}
	for i, count := range counts {
		counts[i] = float32(math.Log1p(float64(count))) / 2
	}
	return counts
})

// Prepare trains the model of words now, which spares the first message a few tenths of a second.
func Prepare() { trainedWords() }

// Classify reads text. The vector is the encoder's for that text, or nil when there is no encoder.
func Classify(text string, vector []float32, context Context) Reading {
	return rank(blend(trainedWords().scores(text), shippedHead().scores(vector)), context)
}

// blend joins the scores of the words, in place, with those of the vector, if there are any.
func blend(words, vector []float32) []float32 {
	if vector == nil {
		for i := range words {
			words[i] *= wordsAlone
		}
		return words
	}
	for i, score := range vector {
		words[i] = wordShare*words[i] + vectorShare*score
	}
	return words
}

// rank weighs the scores by the context and turns them into probabilities.
func rank(scores []float32, context Context) Reading {
	for i, intent := range all {
		scores[i] += context.prior(intent) - handicaps()[i]
	}
	softmax(scores)
	guesses := make([]guess, len(all))
	for i, intent := range all {
		guesses[i] = guess{intent, float64(scores[i])}
	}
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(b.confidence, a.confidence) })
	if guesses[0].confidence < floor {
		return Reading{Intent: Unknown, others: guesses[:guessesKept]}
	}
	return Reading{guesses[0].intent, guesses[0].confidence, guesses[1:guessesKept]}
}
