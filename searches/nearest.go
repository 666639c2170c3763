package searches

import (
	"context"
	"slices"
	"time"

	"innkeep/internal/postgres"
	"innkeep/stays"
)

// nearDays is how far either way other dates are looked for.
const nearDays = 45

// Nearest returns the closest earlier and later nights, as many as were asked for, on which one of
// some homes takes the party. The closer comes first, and a side with none is left out.
func Nearest(ctx context.Context, db postgres.Handle, operator int64, homes []*stays.Property, q Query, now time.Time) ([]stays.Nights, error) {
	ids := make([]int64, len(homes))
	for i, home := range homes {
		ids[i] = home.ID
	}
	window := stays.Nights{CheckIn: q.CheckIn.AddDays(-nearDays), CheckOut: q.CheckOut.AddDays(nearDays)}
	entries, err := stays.Calendar(ctx, db, operator, ids, window, now)
	if err != nil {
		return nil, err
	}
	taken := map[int64][]stays.Nights{}
	for _, entry := range entries {
		taken[entry.PropertyID] = append(taken[entry.PropertyID], entry.Nights)
	}
	available := func(nights stays.Nights) bool {
		return slices.ContainsFunc(homes, func(home *stays.Property) bool {
			return home.Admits(nights, q.Guests, now) == nil && !slices.ContainsFunc(taken[home.ID], nights.Overlaps)
		})
	}
	var nearest []stays.Nights
	found := map[int]bool{}
	for days := 1; days <= nearDays; days++ {
		for _, side := range []int{1, -1} {
			if nights := q.Shift(side * days); !found[side] && available(nights) {
				found[side], nearest = true, append(nearest, nights)
			}
		}
	}
	return nearest, nil
}
