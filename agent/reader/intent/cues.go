package intent

import (
	"slices"
	"strings"

	"innkeep/agent/reader/phrase"
)

// A cue is something about a message that may tell its intent.
type cue struct {
	kind          cueKind
	first, second string
}

type cueKind uint8

const (
	cueAlways   cueKind = iota // in every message, so its weights are the model's bias
	cueWord                    // a word
	cueStem                    // its first letters, which survive most endings and slips
	cueWordPair                // two neighbours, or a word and the message's edge
	cueConcept
	cueConceptPair // two concepts anywhere in the message
	cueQuestionMark
	cueStrange // a word that the examples and concepts lack
)

var cueWeights = [...]float32{
	cueAlways: 0.5, cueWord: 1, cueStem: 0.7, cueWordPair: 0.7, cueConcept: 1.3, cueConceptPair: 0.6, cueQuestionMark: 0.7, cueStrange: 0.3,
}

const (
	stemLength = 5
	// mostWords bounds the work on a pasted page. What a guest wants is said by then.
	mostWords = 80
)

// A message is a text cut into words, with the concepts found among them.
type message struct {
	words    []string
	concepts []phrase.Match
	asks     bool
}

func newMessage(words []string, asks bool) message {
	return message{words, conceptsAmong(words), asks}
}

// wordsOf returns the words of text, with every number the same.
func wordsOf(text string) []string {
	words := phrase.Words(text)
	words = words[:min(len(words), mostWords)]
	for i, word := range words {
		if word[0] >= '0' && word[0] <= '9' {
			words[i] = "0" + strings.TrimLeft(word, "0123456789")
		}
	}
	return words
}

// cues lists what the model may know about m. Only cueStrange can occur twice.
func (m message) cues(familiar func(word string) bool) []cue {
	cues := make([]cue, 0, 4*len(m.words)+16)
	add := func(c cue) {
		if !slices.Contains(cues, c) {
			cues = append(cues, c)
		}
	}
	add(cue{kind: cueAlways})
	previous := ""
	for i, word := range m.words {
		add(cue{kind: cueWord, first: word})
		add(cue{cueWordPair, previous, word})
		if len(word) >= stemLength {
			add(cue{kind: cueStem, first: word[:stemLength]})
		}
		if !familiar(word) && !m.inConcept(i) {
			cues = append(cues, cue{kind: cueStrange})
		}
		previous = word
	}
	add(cue{cueWordPair, previous, ""})
	for i, match := range m.concepts {
		add(cue{kind: cueConcept, first: match.Label})
		for _, earlier := range m.concepts[:i] {
			add(cue{cueConceptPair, min(earlier.Label, match.Label), max(earlier.Label, match.Label)})
		}
	}
	if m.asks {
		add(cue{kind: cueQuestionMark})
	}
	return cues
}

func (m message) inConcept(word int) bool {
	return slices.ContainsFunc(m.concepts, func(c phrase.Match) bool { return c.From <= word && word < c.To })
}
