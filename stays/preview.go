package stays

import (
	"cmp"
	"context"
	"time"

	"innkeep/internal/postgres"
)

// Preview is what a guest who asked for a stay would be told. It holds nothing.
type Preview struct {
	Quote    Quote
	Obstacle *Obstacle // why a guest could not book it; nil if they could
}

// PreviewStay prices a stay even if it cannot be had, so that rates can be tried out.
func PreviewStay(ctx context.Context, db postgres.Handle, operator int64, p *Property, nights Nights, guests int, now time.Time) (Preview, error) {
	if err := cmp.Or(nights.Validate(), within("guests", guests, 1, MaxParty)); err != nil {
		return Preview{}, err
	}
	preview := Preview{Quote: p.Quote(nights, guests)}
	err := cmp.Or(p.Admits(nights, guests, now), CheckFree(ctx, db, operator, p.ID, nights, Own{}, now))
	if obstacle, refused := ObstacleIn(err); refused {
		preview.Obstacle, err = &obstacle, nil
	}
	return preview, err
}
