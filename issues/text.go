package issues

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"innkeep/internal/problem"
)

const (
	longestText  = 4000
	longestTitle = 90
)

// excerpt shortens a text to a title's length, at a space if there is one.
func excerpt(text string) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) <= longestTitle {
		return string(letters)
	}
	short := string(letters[:longestTitle-1])
	if space := strings.LastIndexByte(short, ' '); space > longestTitle/2 {
		short = short[:space]
	}
	return short + "…"
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// checkText refuses a text that is blank or too long, under its field's name.
func checkText(field, text string, longest int) error {
	if strings.TrimSpace(text) == "" {
		return problem.Invalid("the %s is empty", field)
	}
	if length := utf8.RuneCountInString(text); length > longest {
		return problem.Invalid("the %s has %d characters; the most is %d", field, length, longest)
	}
	return nil
}
