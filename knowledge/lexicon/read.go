package lexicon

import (
	"slices"
	"strings"

	"innkeep/internal/i18n"
)

// Read finds the terms of a text. English words count in every language, since "wifi" and "check-in" are used in all.
func Read(text string, language i18n.Language) Terms {
	own, english := vocabularyOf(language), vocabularyOf(i18n.English)
	var terms Terms
	seen := map[string]bool{}
	for words := Words(text); len(words) > 0; {
		term, length := own.next(words)
		if len(term.Topics) == 0 && !own.common[words[0]] && own != english {
			if borrowed, borrowedLength := english.term(words); len(borrowed.Topics) > 0 {
				term, length = borrowed, borrowedLength
			} else {
				term.Topics = own.topicsWithin(words[0])
			}
		}
		if (len(term.Topics) > 0 || !own.common[words[0]]) && !seen[term.Stem] && !slices.Contains(term.Topics, filler) {
			terms, seen[term.Stem] = append(terms, term), true
		}
		words = words[length:]
	}
	if clockTime.MatchString(text) && !terms.Name(Time) {
		terms = append(terms, Term{Stem: ":", Topics: []Topic{Time}}) // a stem that no word has
	}
	terms.imply()
	return slices.DeleteFunc(terms, func(t Term) bool { return len(t.Topics) == 0 && own.common[t.Stem] })
}

// next is [vocabulary.term], except that a phrase gives way to one as long that overlaps its end:
// "where do I leave the car" is about the car, not about leaving.
func (v *vocabulary) next(words []string) (term Term, length int) {
	term, length = v.term(words)
	for start := 1; start < length; start++ {
		if _, later := v.term(words[start:]); later >= length && !slices.Contains(term.Topics, filler) {
			return v.term(words[:start])
		}
	}
	return term, length
}

// term reads the longest phrase that words start with, or else their first word.
func (v *vocabulary) term(words []string) (term Term, length int) {
	length = 1
	for _, p := range v.phrases[firstLetters(words[0])] {
		if len(p.stems) < length || !v.starts(words, p) {
			continue
		}
		if len(p.stems) > length {
			term.Topics, length = nil, len(p.stems)
		}
		term.Topics = append(term.Topics, p.topic)
	}
	slices.Sort(term.Topics)
	term.Topics = slices.Compact(term.Topics)
	// Joined without spaces, "check out" is "checkout" and "wi-fi" is "wifi".
	term.Stem = v.stem(strings.Join(words[:length], ""))
	return term, length
}

func (v *vocabulary) starts(words []string, p phrase) bool {
	if len(words) < len(p.stems) {
		return false
	}
	for i, stem := range p.stems {
		if p.open && i == len(p.stems)-1 {
			return strings.HasPrefix(words[i], stem)
		}
		if v.stem(words[i]) != stem {
			return false
		}
	}
	return true
}

// topicsWithin finds the topics of a compound's longest known start and end.
func (v *vocabulary) topicsWithin(word string) []Topic {
	const longestCompound = 40
	if !v.compounds || len(word) > longestCompound {
		return nil
	}
	var ofStart, ofEnd Term
	for size := len(word) - shortestPlural; size >= shortestStem; size-- {
		if ofStart.Topics == nil {
			ofStart, _ = v.term([]string{word[:size]})
		}
		if ofEnd.Topics == nil {
			ofEnd, _ = v.term([]string{word[len(word)-size:]})
		}
	}
	return slices.Concat(ofStart.Topics, ofEnd.Topics)
}
