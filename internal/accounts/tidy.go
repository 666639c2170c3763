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
func tidyName(field, text string) (string, error) {
	text = strings.Join(strings.Fields(text), " ")
	switch {
	case text == "":
		return "", problem.Invalid("%s is required", field)
	case utf8.RuneCountInString(text) > longestName:
		return "", problem.Invalid("%s is longer than %d characters", field, longestName)
	case strings.ContainsFunc(text, unicode.IsControl):
		return "", problem.Invalid("%s holds a control character", field)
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
