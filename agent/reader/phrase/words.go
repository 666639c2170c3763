// Package phrase cuts a message into words and finds listed phrases among them. It also reads the data files in which
// the built-in reader keeps its words. It knows no language: messages and lists go through the same cutting, so they
// meet whatever the capitals, accents and apostrophes.
package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"innkeep/internal/i18n"
)

// longestClitic is the longest tail that stays with its word across an apostrophe. It makes "that's" and "j'ai" the
// same as "thats" and "jai", and still finds "eau" in "l'eau".
const longestClitic = 2

// Words returns the words and numbers of text, in lower case and without accents.
func Words(text string) []string {
	var words []string
	for field := range strings.FieldsFuncSeq(i18n.Fold(strings.Map(plainApostrophe, text)), separates) {
		first := len(words)
		for part := range strings.SplitSeq(field, "'") {
			switch {
			case part == "":
			case len(words) > first && utf8.RuneCountInString(part) <= longestClitic:
				words[len(words)-1] += part
			default:
				words = append(words, part)
			}
		}
	}
	return words
}

// Clauses returns the words of each stretch of text between punctuation marks.
func Clauses(text string) [][]string {
	var clauses [][]string
	for _, part := range cut(text, ".,;:!?¡¿()\n") {
		if words := Words(part); len(words) > 0 {
			clauses = append(clauses, words)
		}
	}
	return clauses
}

// Sentences cuts text at the marks that end a sentence.
func Sentences(text string) []string { return cut(text, ".;!?\n") }

func cut(text, marks string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(marks, r) })
}

func separates(r rune) bool { return r != '\'' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func plainApostrophe(r rune) rune {
	if strings.ContainsRune("’‘`´ʼ", r) {
		return '\''
	}
	return r
}
