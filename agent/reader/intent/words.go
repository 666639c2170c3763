package intent

import (
	"math"
	"strings"

	"innkeep/agent/reader/examples"
)

var wordSchedule = schedule{epochs: 12, rate: 2, dropout: 0.2}

// A wordModel scores intents from a message's words alone.
type wordModel struct {
	rows    map[cue]int32
	uses    map[string]int // how often the examples use each word
	spelled speller
	weights linear
}

func trainWords(taught []examples.Example) *wordModel {
	m := &wordModel{rows: map[cue]int32{}, uses: map[string]int{}}
	messages := make([]message, len(taught))
	for i, example := range taught {
		messages[i] = newMessage(wordsOf(example.Text), strings.Contains(example.Text, "?"))
		for _, word := range messages[i].words {
			m.uses[word]++
		}
	}
	m.spelled = newSpeller(m.uses)

	// A word used once stands in for the words that the model will meet and was never taught.
	cues := make([][]cue, len(taught))
	for i, message := range messages {
		cues[i] = message.cues(func(word string) bool { return m.uses[word] > 1 })
	}
	m.numberRows(cues)
	samples := make([]sample, len(taught))
	for i, example := range taught {
		samples[i] = sample{m.features(cues[i]), classOf(example.Intent)}
	}
	m.weights = train(samples, len(m.rows), wordSchedule)
	return m
}

// numberRows gives a row to each cue. A pair seen only once gets none: such pairs would triple the model's size.
func (m *wordModel) numberRows(cues [][]cue) {
	seen := map[cue]bool{}
	for _, example := range cues {
		for _, c := range example {
			if _, numbered := m.rows[c]; !numbered && (seen[c] || c.kind != cueWordPair) {
				m.rows[c] = int32(len(m.rows))
			}
			seen[c] = true
		}
	}
}

// features scales the cues to unit length. Those without a row count towards it, so unfamiliar text scores low.
func (m *wordModel) features(cues []cue) []feature {
	var squares float32
	for _, c := range cues {
		squares += cueWeights[c.kind] * cueWeights[c.kind]
	}
	length := float32(math.Sqrt(float64(squares)))
	features := make([]feature, 0, len(cues))
	for _, c := range cues {
		if row, ok := m.rows[c]; ok {
			features = append(features, feature{row, cueWeights[c.kind] / length})
		}
	}
	return features
}

// scores returns each intent's log-odds, once the slips in unfamiliar words are mended.
func (m *wordModel) scores(text string) []float32 {
	typed := newMessage(wordsOf(text), strings.Contains(text, "?"))
	for i, word := range typed.words {
		if m.uses[word] == 0 && !typed.inConcept(i) {
			typed.words[i] = m.spelled.mend(word)
		}
	}
	cues := newMessage(typed.words, typed.asks).cues(func(word string) bool { return m.uses[word] > 0 })
	scores := make([]float32, len(all))
	m.weights.score(m.features(cues), scores)
	return scores
}
