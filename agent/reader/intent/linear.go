package intent

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// A feature is one input of a linear model.
type feature struct {
	row   int32
	value float32
}

// A sample is an example as a model sees it.
type sample struct {
	features []feature
	class    int
}

// linear is a multinomial logistic regression: a row of weights for each feature, a column for each intent.
type linear []float32

// A schedule says how long and how hard a model is trained.
type schedule struct {
	epochs  int
	rate    float32
	dropout float32 // the share of features hidden at each step, so that none is relied on alone
}

// negligible is the error under which a class's weights are left alone. Skipping them makes training several times quicker.
const negligible = 0.003

// train fits a model by stochastic gradient descent. The same samples always give the same model.
func train(samples []sample, rows int, plan schedule) linear {
	model := make(linear, rows*len(all))
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // a fixed order, not a secret
	scores := make([]float32, len(all))
	var seen []feature
	for epoch := range plan.epochs {
		rate := plan.rate * float32(plan.epochs-epoch) / float32(plan.epochs)
		for _, i := range random.Perm(len(samples)) {
			seen = seen[:0]
			for _, f := range samples[i].features {
				if random.Float32() >= plan.dropout {
					seen = append(seen, feature{f.row, f.value / (1 - plan.dropout)})
				}
			}
			model.score(seen, scores)
			softmax(scores)
			scores[samples[i].class]--
			model.descend(seen, scores, rate)
		}
	}
	return model
}

// score writes each intent's log-odds into scores.
func (m linear) score(features []feature, scores []float32) {
	clear(scores)
	for _, f := range features {
		row := m[int(f.row)*len(scores):][:len(scores)]
		for class, weight := range row {
			scores[class] += weight * f.value
		}
	}
}

func (m linear) descend(features []feature, errors []float32, rate float32) {
	for class, err := range errors {
		if err > -negligible && err < negligible {
			continue
		}
		for _, f := range features {
			m[int(f.row)*len(errors)+class] -= rate * err * f.value
		}
	}
}

// softmax turns log-odds into probabilities, in place.
func softmax(scores []float32) {
	highest, sum := slices.Max(scores), float32(0)
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(score - highest)))
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}

// classOf panics on a heading in the examples that names no intent, which any test of this package shows.
func classOf(name string) int {
	class := slices.Index(all, Intent(name))
	if class < 0 {
		panic(fmt.Sprintf("the examples have a heading [%s], which is no intent", name))
	}
	return class
}
