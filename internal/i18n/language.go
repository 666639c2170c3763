// Package i18n words what guests read: catalogues of messages, and dates and
// money as each language writes them. A missing translation falls back to
// English. It also folds text for comparison.
package i18n

import (
	"slices"
	"strings"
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
