package sentencepiece

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	wordStart = "▁"
	// unknownPenalty makes an unknown character less likely than any piece, as in the reference implementation.
	unknownPenalty = 10
)

// Encode returns the ids of the first limit pieces of text.
func (m *Model) Encode(text string, limit int) []int32 {
	// No piece is longer than m.longest, so this bounds the work on a huge text without changing an ordinary one's pieces.
	text = text[:min(len(text), 2*limit*m.longest)]
	var ids []int32
	for word := range strings.FieldsSeq(m.rules.normalise(text)) {
		if ids = append(ids, m.split(wordStart+word)...); len(ids) >= limit {
			return ids[:limit]
		}
	}
	return ids
}

// path is the best way found to reach a byte offset: its last piece, where that starts, and the total score.
type path struct {
	reached bool
	id      int32
	start   int
	score   float64
}

// split finds the likeliest pieces of one word by the Viterbi algorithm. A run of unknown characters is one piece.
func (m *Model) split(word string) []int32 {
	best := make([]path, len(word)+1)
	extend := func(start, end int, with piece) {
		if score := best[start].score + float64(with.score); !best[end].reached || score > best[end].score {
			best[end] = path{reached: true, id: with.id, start: start, score: score}
		}
	}
	for start, first := range word {
		extend(start, start+utf8.RuneLen(first), piece{id: Unknown, score: m.lowest - unknownPenalty})
		for end := start + 1; end <= min(len(word), start+m.longest); end++ {
			if known, ok := m.pieces[word[start:end]]; ok {
				extend(start, end, known)
			}
		}
	}
	var ids []int32
	for end := len(word); end > 0; end = best[end].start {
		if id := best[end].id; id != Unknown || len(ids) == 0 || ids[len(ids)-1] != Unknown {
			ids = append(ids, id)
		}
	}
	slices.Reverse(ids)
	return ids
}
