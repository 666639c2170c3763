package stays

import (
	"strings"
	"unicode/utf8"

	"innkeep/internal/problem"
)

func required(field, text string) error {
	if strings.TrimSpace(text) == "" {
		return problem.Invalid("%s: is required", field)
	}
	return nil
}

func bounded(field, text string, most int) error {
	switch {
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		return problem.Invalid("%s: holds bytes that are not text", field)
	case utf8.RuneCountInString(text) > most:
		return problem.Invalid("%s: is longer than %d characters", field, most)
	}
	return nil
}

func within(field string, value, least, most int) error {
	if value < least || value > most {
		return problem.Invalid("%s: must be from %d to %d, not %d", field, least, most, value)
	}
	return nil
}

func price(field string, minor, least int64) error {
	const most = 1e12 // Times the most guests and nights, it still fits an int64.
	switch {
	case minor < 0:
		return problem.Invalid("%s: cannot be negative", field)
	case minor < least:
		return problem.Invalid("%s: must be more than zero", field)
	case minor > most:
		return problem.Invalid("%s: is too large", field)
	}
	return nil
}

// valueOf returns what p points to, or the zero value if it is nil.
func valueOf[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
