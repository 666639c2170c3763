package web

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"innkeep/internal/problem"
)

// Explain words a problem for a page.
func Explain(err error) string { return sentence(problem.Message(err)) }

var (
	// The API's callers know a field by its name; a person knows it by its label.
	leadingField = regexp.MustCompile(`^([a-z_]+):( (must|is|cannot|holds) )?`)
	dateLabels   = strings.NewReplacer("check_out must be after check_in", "checkout must be after check-in")
)

// sentence dresses an error's message for a page.
func sentence(message string) string {
	message = dateLabels.Replace(message)
	if parts := leadingField.FindStringSubmatch(message); parts != nil {
		message = label(parts[1]) + cmp.Or(parts[2], ":") + message[len(parts[0]):]
	}
	first, size := utf8.DecodeRuneInString(message)
	if word, _, _ := strings.Cut(message, " "); word != "" && !strings.ContainsAny(word, "@_/") {
		message = string(unicode.ToUpper(first)) + message[size:]
	}
	if last, _ := utf8.DecodeLastRuneInString(message); !strings.ContainsRune(".?!", last) {
		message += "."
	}
	return message
}
