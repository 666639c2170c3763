package searches

import (
	"cmp"
	"context"
	"slices"
	"time"

	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/stays"
)

// Result is a home that can be had.
type Result struct {
	Home  *stays.Property
	Total money.Amount
}

// Available returns those of some homes that take the party and are free, cheapest first.
// The same records always give the same order.
func Available(ctx context.Context, db postgres.Handle, operator int64, homes []*stays.Property, q Query, now time.Time) ([]Result, error) {
	admitting := make(map[int64]*stays.Property, len(homes))
	ids := make([]int64, 0, len(homes))
	for _, home := range homes {
		if home.Admits(q.Nights, q.Guests, now) == nil {
			admitting[home.ID], ids = home, append(ids, home.ID)
		}
	}
	if len(ids) == 0 {
		return nil, nil
	}
	free, err := stays.FreeAmong(ctx, db, operator, ids, q.Nights, 0, now)
	if err != nil {
		return nil, err
	}
	results := make([]Result, len(free))
	for i, id := range free {
		results[i] = Result{admitting[id], admitting[id].Quote(q.Nights, q.Guests).Total}
	}
	slices.SortFunc(results, func(a, b Result) int {
		return cmp.Or(cmp.Compare(a.Total.Minor, b.Total.Minor), cmp.Compare(a.Home.Slug, b.Home.Slug))
	})
	return results, nil
}

// WhyNone says what keeps a party from all of some homes, given that none is available. Of several
// reasons it gives that of the home which comes closest.
func WhyNone(homes []*stays.Property, q Query, now time.Time) stays.Obstacle {
	closest := stays.Obstacle{Kind: stays.TooManyGuests}
	for _, home := range homes {
		obstacle, refused := stays.ObstacleIn(home.Admits(q.Nights, q.Guests, now))
		switch {
		case !refused:
			return stays.Obstacle{Kind: stays.Taken}
		case obstacle.Kind == stays.TooManyGuests:
			if closest.Kind == stays.TooManyGuests {
				closest.Limit = max(closest.Limit, obstacle.Limit)
			}
		case closest.Kind == stays.TooManyGuests, obstacle.Limit < closest.Limit:
			closest = obstacle
		}
	}
	return closest
}
