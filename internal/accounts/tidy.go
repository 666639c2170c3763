package accounts

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"innkeep/internal/problem"
)

const longestName = 100

var phonePattern = regexp.MustCompile(`^\+?[\d ()./-]{5,30}$`)

// tidyName returns a name on one line, fit for a page or a mail header.
func tidyName(text string) (string, error) {
	text = strings.Join(strings.Fields(text), " ")
	switch {
	case text == "":
		return "", problem.Invalid("name is required")
	case utf8.RuneCountInString(text) > longestName:
		return "", problem.Invalid("name is longer than %d characters", longestName)
	case strings.ContainsFunc(text, unicode.IsControl):
		return "", problem.Invalid("name holds a control character")
	}
	return text, nil
}

func tidyPhone(text string) (string, error) {
	text = strings.TrimSpace(text)
	if text != "" && !phonePattern.MatchString(text) {
		return "", problem.Invalid("phone must be a number such as +351 912 345 678")
	}
	return text, nil
}
