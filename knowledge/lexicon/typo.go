package lexicon

import (
	"maps"
	"slices"
	"sync"

	"innkeep/internal/i18n"
)

// shortestMended keeps short words as they are: too many of them are one slip away from another.
const shortestMended = 6

// Mend corrects words that are one slip away from a word that names a topic: two letters swapped, or one left out
// from the middle. A changed letter is left alone, since it so often makes another word.
func Mend(text string, language i18n.Language) string {
	v := vocabularyOf(language)
	return wordShape.ReplaceAllStringFunc(text, func(word string) string {
		folded := i18n.Fold(word)
		if meant, found := slips()[v][folded]; found && v.known([]string{folded}) == 0 {
			return meant
		}
		return word
	})
}

// slips maps each mistyping that [Mend] corrects to the word that was meant, for each language.
var slips = sync.OnceValue(func() map[*vocabulary]map[string]string {
	all := map[*vocabulary]map[string]string{}
	for _, v := range vocabularies() {
		all[v] = map[string]string{}
		for _, word := range slices.Sorted(maps.Keys(v.spellings)) {
			for i := 1; len(word) >= shortestMended && i < len(word)-1; i++ {
				swapped, dropped := word[:i]+word[i+1:i+2]+word[i:i+1]+word[i+2:], word[:i]+word[i+1:]
				all[v][swapped] = word
				if len(dropped) >= shortestMended {
					all[v][dropped] = word
				}
			}
		}
	}
	return all
})
