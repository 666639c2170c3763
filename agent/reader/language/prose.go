package language

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"innkeep/agent/reader/phrase"
)

// mostFields bounds the work on a pasted page.
const mostFields = 80

type word struct {
	text string
	name bool // it may be part of a name, which shows no language
}

// prose returns the words of text without its addresses, links, codes and numbers.
func prose(text string) []word {
	fields := strings.Fields(text)
	fields = fields[:min(len(fields), mostFields)]
	var words []word
	for i, field := range fields {
		if strings.ContainsAny(field, "@/0123456789") {
			continue
		}
		opens := i == 0 || strings.ContainsAny(fields[i-1], ".!?:")
		runsOn := i+1 < len(fields) && capitalised(fields[i+1]) && !strings.ContainsAny(field, ",.!?:")
		name := capitalised(field) && (!opens || runsOn && !goesOnInLowerCase(fields[i:]))
		for _, text := range phrase.Words(field) {
			words = append(words, word{text, name})
		}
	}
	return words
}

// goesOnInLowerCase tells a sentence ("Die Heizung ist kalt") from a name alone ("Garden Apartment").
func goesOnInLowerCase(fields []string) bool {
	for _, field := range fields {
		if first, _ := utf8.DecodeRuneInString(field); unicode.IsLower(first) && !strings.Contains(field, "@") {
			return true
		}
	}
	return false
}

// capitalised reports whether a field starts as a name does. Shouting does not count.
func capitalised(field string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(field, unicode.IsPunct))
	return unicode.IsUpper(first) && strings.ContainsFunc(field, unicode.IsLower)
}
