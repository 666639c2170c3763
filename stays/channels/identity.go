package channels

import (
	"slices"
	"strings"
	"unicode"

	"innkeep/internal/i18n"
	"innkeep/stays"
)

// identity is what feeds, exports and reservations have in common. The code and the name may be unknown.
type identity struct {
	nights stays.Nights
	source stays.Source
	code   string
	name   string
}

// is reports whether news of a stay at a home is about a stay already known there.
// Codes decide if both have one. Otherwise the nights must be the same, and nothing else may differ.
func (news identity) is(known identity) bool {
	if news.code != "" && known.code != "" {
		return strings.EqualFold(news.code, known.code)
	}
	if news.nights != known.nights || namesDiffer(news.name, known.name) {
		return false
	}
	bothNamed := news.name != "" && known.name != ""
	secondHand := !isMarketplace(news.source) || !isMarketplace(known.source) && known.source != stays.Direct
	return news.source == known.source || bothNamed || secondHand
}

// namesDiffer reports whether two names share no word. Feeds often give only the first name.
func namesDiffer(a, b string) bool {
	if a == "" || b == "" || a == b {
		return false
	}
	split := func(name string) []string {
		return strings.FieldsFunc(i18n.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) })
	}
	others := split(b)
	return !slices.ContainsFunc(split(a), func(word string) bool { return slices.Contains(others, word) })
}
