package values

import (
	"slices"
	"strings"
	"unicode"
)

// The sizes of a reservation code, Innkeep's or a channel's.
const shortestCode, longestCode = 8, 12

// joinReservationCodes makes one token of each run of letters and digits that is a code.
func (r *reading) joinReservationCodes(tokens []token) []token {
	joined := tokens[:0]
	for len(tokens) > 0 {
		n := 1
		for n < len(tokens) && isAlphanumeric(tokens[n-1]) && isAlphanumeric(tokens[n]) && tokens[n-1].to == tokens[n].from {
			n++
		}
		run, from, to := tokens[:n], tokens[0].from, tokens[n-1].to
		if typed := r.text[from:to]; r.isReservationCode(run, typed) {
			run = []token{{kind: reservationCode, text: strings.ToUpper(typed), from: from, to: to}}
		}
		joined, tokens = append(joined, run...), tokens[n:]
	}
	return joined
}

func isAlphanumeric(t token) bool {
	return t.kind == word || t.kind == figure && !strings.ContainsAny(t.text, ".,:/-")
}

// isReservationCode tells "K7QM4XWD" from words with numbers stuck to them, such as "june10th".
func (r *reading) isReservationCode(run []token, typed string) bool {
	const shortestWord = 3
	if len(run) < 2 || len(typed) < shortestCode || len(typed) > longestCode || strings.ContainsFunc(typed, func(c rune) bool { return c > unicode.MaxASCII }) {
		return false
	}
	allKnown := !slices.ContainsFunc(run, func(t token) bool { return isWord(t) && !r.lexicon.knows(t.text) })
	if allKnown && (run[0].kind == figure || len(run[0].text) >= shortestWord && r.lexicon.alone(run[0]).is(month, weekday, numberSign)) {
		return false
	}
	return run[0].kind == word || typed == strings.ToUpper(typed)
}
