package intent

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"innkeep/agent/reader/examples"
)

// A Guess is an intent and its probability.
type Guess struct {
	Intent     Intent
	Confidence float64
}

// A Reading is the best guess at a message. When that is too weak, Intent is Unknown and the guess leads Others.
type Reading struct {
	Intent     Intent
	Confidence float64
	Others     []Guess // the runners-up, best first
}

// Of returns the probability of an intent, or 0 if it is not among the leading guesses.
func (r Reading) Of(intent Intent) float64 {
	if r.Intent == intent {
		return r.Confidence
	}
	if i := slices.IndexFunc(r.Others, func(g Guess) bool { return g.Intent == intent }); i >= 0 {
		return r.Others[i].Confidence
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
	return read(blend(trainedWords().scores(text), shippedHead().scores(vector)), context)
}

// blend joins the scores of the words with those of the vector, if there are any.
func blend(words, vector []float32) []float32 {
	if vector == nil {
		for i := range words {
			words[i] *= wordsAlone
		}
	}
	for i, score := range vector {
		words[i] = wordShare*words[i] + vectorShare*score
	}
	return words
}

func read(scores []float32, context Context) Reading {
	for i, intent := range all {
		scores[i] += context.prior(intent) - handicaps()[i]
	}
	softmax(scores)
	guesses := make([]Guess, len(all))
	for i, intent := range all {
		guesses[i] = Guess{intent, float64(scores[i])}
	}
	slices.SortStableFunc(guesses, func(a, b Guess) int { return cmp.Compare(b.Confidence, a.Confidence) })
	if guesses[0].Confidence < floor {
		return Reading{Intent: Unknown, Others: guesses[:guessesKept]}
	}
	return Reading{guesses[0].Intent, guesses[0].Confidence, guesses[1:guessesKept]}
}
