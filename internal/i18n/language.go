// Package i18n words what guests read: catalogues of messages, and dates and
// money as each language writes them.
package i18n

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Language is a two-letter ISO 639-1 code.
type Language string

// English is the language of last resort.
const English Language = "en"

// Languages lists those that have a file of calendar words, English first.
var Languages = calendar.languages()

// Parse returns the supported language of a tag such as "pt-BR".
func Parse(tag string) (Language, bool) {
	base, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(tag)), "-")
	if slices.Contains(Languages, Language(base)) {
		return Language(base), true
	}
	return English, false
}

// Name returns what a language's own speakers call it.
func (l Language) Name() string { return calendar.In(l).T("name") }

// Fold returns text as it is compared: in lower case and without accents.
func Fold(text string) string {
	text = strings.ToLower(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	var folded strings.Builder
	for _, r := range norm.NFD.String(text) {
		switch {
		case r == 'ß':
			folded.WriteString("ss")
		case r == 'œ':
			folded.WriteString("oe")
		case r == '’':
			folded.WriteByte('\'')
		case !unicode.Is(unicode.Mn, r):
			folded.WriteRune(r)
		}
	}
	return folded.String()
}
