package knowledge

import (
	"time"

	"innkeep/stays"
	"innkeep/stays/access"
)

// AudienceAmong returns the most that any of a guest's stays lets them read about a home now.
// With no home it returns [Public].
func AudienceAmong(entitled []access.Stay, home *stays.Property, now time.Time) Audience {
	reader := Public
	if home == nil {
		return reader
	}
	for _, stay := range entitled {
		if own := AudienceOf(stay.Reservation, home, now); stay.MayRead && own.Sees(reader) {
			reader = own
		}
	}
	return reader
}
