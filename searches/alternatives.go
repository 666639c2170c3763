package searches

import (
	"context"
	"time"

	"innkeep/internal/postgres"
	"innkeep/stays"
)

// Alternatives returns other nights to propose when an obstacle keeps a party from all of some homes.
// A stay that is too short is lengthened to the minimum if that is free; otherwise they are the [Nearest].
func Alternatives(ctx context.Context, db postgres.Handle, operator int64, homes []*stays.Property, q Query, obstacle stays.Obstacle, now time.Time) ([]stays.Nights, error) {
	if obstacle.Kind == stays.TooShort {
		q.CheckOut = q.CheckIn.AddDays(obstacle.Limit)
		longer, err := Available(ctx, db, operator, homes, q, now)
		if err != nil {
			return nil, err
		}
		if len(longer) > 0 {
			return []stays.Nights{q.Nights}, nil
		}
	}
	return Nearest(ctx, db, operator, homes, q, now)
}
