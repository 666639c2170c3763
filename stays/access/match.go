package access

import (
	"slices"
	"strings"
	"unicode"

	"innkeep/internal/i18n"
)

// sameName accepts a name with its first and last words, whatever is between them.
func sameName(given, booked string) bool {
	a, b := nameWords(given), nameWords(booked)
	return len(a) > 0 && len(b) > 0 && slices.Contains(a, b[0]) && slices.Contains(a, b[len(b)-1])
}

// isSurname accepts any part of a name that holds more than the first name and particles such as "de".
func isSurname(given, booked string) bool {
	a, b := nameWords(given), nameWords(booked)
	if len(b) == 0 || slices.ContainsFunc(a, func(word string) bool { return !slices.Contains(b, word) }) {
		return false
	}
	return slices.ContainsFunc(a, func(word string) bool { return word == b[len(b)-1] || word != b[0] && len(word) > 3 })
}

func nameWords(name string) []string {
	return strings.FieldsFunc(i18n.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) })
}

// samePhone accepts a full number, with or without the country's code.
func samePhone(given, booked string) bool {
	const longestCountryCode = 3
	short, long := strings.TrimLeft(digits(given), "0"), strings.TrimLeft(digits(booked), "0")
	if len(short) > len(long) {
		short, long = long, short
	}
	return strings.HasSuffix(long, short) && len(long)-len(short) <= longestCountryCode
}

func endsPhone(given, booked string) bool {
	return len(digits(given)) >= 4 && strings.HasSuffix(digits(booked), digits(given))
}

func digits(text string) string {
	return keep(text, func(r rune) bool { return r >= '0' && r <= '9' })
}

func alphanumeric(text, also string) string {
	return keep(text, func(r rune) bool {
		return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) || strings.ContainsRune(also, r)
	})
}

func keep(text string, wanted func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !wanted(r) }), "")
}
