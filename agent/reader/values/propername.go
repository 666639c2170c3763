package values

import (
	"slices"
	"strings"
)

// mendedTokens is how far into a message names are read through a typo, which costs a pass over the portfolio.
const mendedTokens = 150

// joinNames makes one token of each city and home that is named in full, so that no rule reads the words inside it.
func (r *reading) joinNames(tokens []token) []token {
	if r.Names == nil {
		return tokens
	}
	joined := make([]token, 0, len(tokens))
	for i := 0; i < len(tokens); {
		t, end := tokens[i], i+1
		if found, stop := r.nameAt(tokens, i); found != nil {
			t, end = token{kind: properName, text: found.key, from: t.from, to: tokens[stop-1].to, name: found}, stop
		}
		joined, i = append(joined, t), end
	}
	return joined
}

// nameAt returns the longest name that starts at tokens[first], and where it ends.
func (r *reading) nameAt(tokens []token, first int) (found *name, end int) {
	key, words, strange := "", 0, false
	for i := first; i < len(tokens) && words < r.Names.longest; i++ {
		t := tokens[i]
		if t.isMark(".-&#") && words > 0 && tokens[i-1].kind != mark {
			continue
		}
		if t.kind != word && t.kind != figure {
			break
		}
		key, words = key+t.text, words+1
		strange = strange || t.kind == word && !r.lexicon.knows(t.text)
		candidate := r.Names.byKey[key]
		if candidate == nil && strange && first < mendedTokens {
			candidate = r.Names.closest(key, words)
		}
		if candidate != nil && candidate.words >= words && r.meansName(tokens, first, i+1, candidate, key) {
			found, end = candidate, i+1
		}
	}
	return found, end
}

// meansName tells a name from the same letters in ordinary use: "Nice" from "nice", "Porto" from "porta".
func (r *reading) meansName(tokens []token, first, end int, candidate *name, key string) bool {
	const longestAcronym = 3
	var lead term
	if first > 0 {
		lead = r.lexicon.alone(tokens[first-1])
	}
	typed, oneWord := r.text[tokens[first].from:tokens[end-1].to], end-first == 1
	alone := !slices.ContainsFunc(tokens[:first], isWord) && !slices.ContainsFunc(tokens[end:], isWord)
	placed := lead.is(destination, in) || r.Expect == ExpectPlace && alone
	capitalised := tokens[first].capitalised(r.text)
	markedAsName := capitalised && lead.kind == word && !r.lexicon.capitalNouns
	switch {
	case lead.is(indefinite) && !lead.is(destination) && !capitalised:
		return false // "a garden apartment"
	case key != candidate.key && oneWord && len(candidate.key) < shortestFreelyMended:
		return plausibleSlip(key, candidate.key) && (placed || alone) || placed && markedAsName
	case len(key) <= longestAcronym && (r.lexicon.knows(key) || !oneWord):
		shouting := !alone && r.text == strings.ToUpper(r.text)
		return typed == strings.ToUpper(typed) && !shouting || strings.Contains(typed, ".")
	case oneWord && r.lexicon.knows(key):
		return placed || markedAsName
	}
	return true
}

func isWord(t token) bool { return t.kind == word }
