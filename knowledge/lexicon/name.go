package lexicon

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"innkeep/internal/i18n"
)

var (
	wordShape   = regexp.MustCompile(`[\pL\pN\pM]+`)
	looseSpaces = regexp.MustCompile(` +([ ?!.,:;])`)
	// leadIns are the words that go with a name: "at the Old Mill".
	leadIns = []string{"at", "in", "of", "the", "en", "em", "im", "au", "la", "le", "el"}
)

// WithoutName takes a home's name out of a text. The name says nothing about what is asked, yet it would draw a
// question to every passage that repeats it, and "Pool House" to those about swimming.
//
// Two or more of the name's words in a row go, and so does its first word alone if that is capitalised and names no topic.
func WithoutName(text, name string) string {
	named := Words(name)
	if len(named) > 1 && slices.Contains(leadIns, named[0]) {
		named = named[1:]
	}
	spans := wordShape.FindAllStringIndex(text, -1)
	words := make([]string, len(spans))
	for i, span := range spans {
		words[i] = i18n.Fold(text[span[0]:span[1]])
	}
	var kept strings.Builder
	done := 0
	for i := 0; i < len(words); i++ {
		length := nameAt(words[i:], named, text[spans[i][0]:])
		if length == 0 {
			continue
		}
		first := i
		for first > 0 && spans[first-1][0] >= done && slices.Contains(leadIns, words[first-1]) && spans[first-1][1]+1 == spans[first][0] {
			first--
		}
		kept.WriteString(text[done:spans[first][0]])
		i += length - 1
		done = spans[i][1]
	}
	shorter := strings.Trim(looseSpaces.ReplaceAllString(kept.String()+text[done:], "$1"), " :,")
	if done == 0 || len(Words(shorter)) == 0 {
		return text
	}
	return shorter
}

// nameAt returns how many words at the start of words are the name, or the start of it.
func nameAt(words, named []string, text string) int {
	length := 0
	for length < min(len(words), len(named)) && words[length] == named[length] {
		length++
	}
	if length == 0 || length < len(named) && !slices.ContainsFunc(words[:length], isProper) {
		return 0
	}
	if initial, _ := utf8.DecodeRuneInString(text); length == 1 && (!isProper(words[0]) || len(named) > 1 && !unicode.IsUpper(initial)) {
		return 0
	}
	return length
}

// isProper reports whether no language's file knows a word.
func isProper(word string) bool {
	for _, v := range vocabularies() {
		if v.known([]string{word}) > 0 {
			return false
		}
	}
	return true
}
