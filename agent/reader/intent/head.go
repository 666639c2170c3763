package intent

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"sync"

	"innkeep/agent/reader/examples"
)

//go:generate go run ./train head.json

//go:embed head.json
var headFile []byte

const headVersion = 1

var headSchedule = schedule{epochs: 20, rate: 2, dropout: 0.3}

// A Head is the model over the encoder's vectors, as it is stored. It ships trained because embedding the examples
// takes minutes. An example added since still teaches the model of words at once.
type Head struct {
	Version int                  `json:"version"`
	Encoder string               `json:"encoder"` // whose vectors it reads
	Weights map[Intent][]float32 `json:"weights"`
}

var shippedHead = sync.OnceValue(func() Head {
	var head Head
	if err := json.Unmarshal(headFile, &head); err != nil || head.Version != headVersion {
		panic(fmt.Sprintf("head.json is not a head of version %d: %v", headVersion, err))
	}
	return head
})

// TrainHead fits a head to the examples, given the named encoder's vector for each.
func TrainHead(encoder string, taught []examples.Example, vectors [][]float32) Head {
	samples := make([]sample, len(taught))
	for i, example := range taught {
		samples[i].class = classOf(example.Intent)
		for row, value := range vectors[i] {
			samples[i].features = append(samples[i].features, feature{int32(row), value})
		}
	}
	model := train(samples, len(vectors[0]), headSchedule)
	head := Head{headVersion, encoder, map[Intent][]float32{}}
	for i, weight := range model {
		intent := all[i%len(all)]
		head.Weights[intent] = append(head.Weights[intent], float32(math.Round(float64(weight)*100)/100))
	}
	return head
}

// scores returns each intent's log-odds, or nil if the vector is absent or not of the size that the head reads.
func (h Head) scores(vector []float32) []float32 {
	if len(vector) == 0 {
		return nil
	}
	scores := make([]float32, len(all))
	for class, intent := range all {
		weights := h.Weights[intent]
		if len(weights) != len(vector) {
			return nil
		}
		for i, value := range vector {
			scores[class] += weights[i] * value
		}
	}
	return scores
}
