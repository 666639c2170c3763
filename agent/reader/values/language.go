package values

import (
	"slices"

	"innkeep/internal/i18n"
)

// lexiconFor returns the lexicon of the conversation's language, unless another knows clearly more of the tokens.
func lexiconFor(tokens []token, conversation i18n.Language) *lexicon {
	all := lexicons()
	own := all[max(slices.IndexFunc(all, func(l *lexicon) bool { return l.language == conversation }), 0)]
	best, bestLead := own, 1 // one small word is chance
	for _, other := range all {
		if lead := other.leadOver(own, tokens); lead > bestLead {
			best, bestLead = other, lead
		}
	}
	return best
}

// leadOver weighs the words that only l knows against those that only own does.
func (l *lexicon) leadOver(own *lexicon, tokens []token) int {
	lead := 0
	for _, t := range tokens {
		if t.kind != word || len(t.text) == 1 {
			continue
		}
		if ours, theirs := own.weights[t.text], l.weights[t.text]; ours == 0 || theirs == 0 {
			lead += theirs - ours
		}
	}
	return lead
}
