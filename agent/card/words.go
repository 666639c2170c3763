package card

import (
	"strings"

	"innkeep/agent/reader/values"
	"innkeep/internal/i18n"
	"innkeep/stays"
)

// Obstacle words why a stay cannot be had or altered.
func Obstacle(p i18n.Printer, o stays.Obstacle) string {
	return p.T("obstacle."+string(o.Kind), "Limit", o.Limit)
}

// Amenities words amenities in the printer's language. One that the catalogue lacks stays as it was written.
func Amenities(p i18n.Printer, written []string) []string {
	worded := make([]string, len(written))
	for i, word := range written {
		worded[i] = word
		if key := "amenity." + strings.ReplaceAll(values.Amenity(word), " ", "_"); p.Has(key) {
			worded[i] = p.T(key)
		}
	}
	return worded
}
