package lexicon

import (
	"strings"
	"unicode"

	"innkeep/internal/i18n"
)

// What must be left of a word, in bytes, once its plural or another ending is cut off.
const (
	shortestPlural = 3
	shortestStem   = 4
)

// Words splits text into words, in lower case and without accents.
func Words(text string) []string {
	return strings.FieldsFunc(i18n.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// stem is deliberately light: a missed match costs less than "care" finding "car".
func (v *vocabulary) stem(word string) string {
	if strings.HasSuffix(word, "xes") && len(word)-len("es") >= shortestPlural {
		word = strings.TrimSuffix(word, "es")
	} else if len(word) > shortestPlural {
		word = strings.TrimSuffix(word, "s")
	}
	for _, ending := range v.endings {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) >= shortestStem {
			word = stem
			break
		}
	}
	if last := len(word) - 1; last >= shortestStem && word[last] == word[last-1] && word[last] >= 'a' && word[last] <= 'z' {
		return word[:last] // a doubled letter: "shopp", from "shopping"
	}
	return word
}
