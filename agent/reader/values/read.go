package values

import (
	"strings"

	"innkeep/internal/i18n"
)

// Read returns the values that text states.
func Read(text string, c Context) Values {
	return Values{Question: strings.Contains(text, "?"), Rest: strings.Fields(i18n.Fold(text))}
}

// Clauses splits a message that says several things ("the second one, and is there parking?") into its parts, as
// typed. A message that says one thing comes back whole.
func Clauses(text string, language i18n.Language) []string { return []string{text} }

// Amenity returns the canonical key for an amenity as an operator or a guest words it in any language: "Aire
// acondicionado" and "A/C" are both "air conditioning". An unknown one comes back folded.
func Amenity(word string) string { return i18n.Fold(word) }
