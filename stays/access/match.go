package access

import (
	"slices"
	"strings"
	"unicode"

	"innkeep/internal/i18n"
)

// sameName accepts a name with its first and last words, whatever is between them.
func sameName(given, booked string) bool {
	said, known := nameWords(given), nameWords(booked)
	return len(known) > 0 && slices.Contains(said, known[0]) && slices.Contains(said, known[len(known)-1])
}

// isSurname accepts any part of a name that holds more than the first name and particles such as "de".
func isSurname(given, booked string) bool {
	const longestParticle = 3
	said, known := nameWords(given), nameWords(booked)
	if len(known) == 0 || slices.ContainsFunc(said, func(word string) bool { return !slices.Contains(known, word) }) {
		return false
	}
	first, last := known[0], known[len(known)-1]
	return slices.ContainsFunc(said, func(word string) bool { return word == last || word != first && len(word) > longestParticle })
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
