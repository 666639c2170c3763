package values

import (
	"slices"
	"strings"

	"innkeep/internal/i18n"
)

// Amenity returns the canonical key for an amenity as an operator or a guest words it in any language: "Aire
// acondicionado" and "A/C" are both "air conditioning". An unknown one comes back folded.
func Amenity(word string) string {
	tokens := tokenize(word)
	for _, l := range lexicons() {
		senses, n := l.longest(tokens)
		if t := (term{senses: senses}); n == len(tokens) && t.is(amenity) {
			return t.as(amenity).key
		}
	}
	return i18n.Fold(strings.TrimSpace(word))
}

func (r *reading) readAmenities() {
	for i, t := range r.terms {
		if !r.free(i, amenity) {
			continue
		}
		r.useOne(i)
		if key := t.as(amenity).key; !r.unwanted(i) && !slices.Contains(r.found.Amenities, key) {
			r.found.Amenities = append(r.found.Amenities, key)
		}
	}
}
