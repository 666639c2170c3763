package i18n

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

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
