package lexicon

import (
	"maps"
	"slices"

	"innkeep/internal/i18n"
)

// Detect tells a text's language by the words that each language's file knows. Short texts share many words, so
// another language must be clearly ahead to replace the likely one.
func Detect(text string, likely i18n.Language) i18n.Language {
	const lead = 1
	words := Words(text)
	best, most := likely, vocabularyOf(likely).known(words)+lead
	for _, language := range slices.Sorted(maps.Keys(vocabularies())) {
		if count := vocabularyOf(language).known(words); count > most {
			best, most = language, count
		}
	}
	return best
}

func (v *vocabulary) known(words []string) (count int) {
	for i, word := range words {
		if v.common[word] {
			count++
		} else if term, _ := v.term(words[i:]); len(term.Topics) > 0 {
			count++
		}
	}
	return count
}
