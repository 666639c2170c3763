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

func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func valueOf[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
