package statement

import (
	"context"
	"fmt"

	"github.com/lib/pq"

	"innkeep/internal/postgres"
	"innkeep/stays"
)

// Occupancy is how many of a period's nights guests have, over all the listed homes.
type Occupancy struct {
	stays.Nights
	Capacity int `db:"capacity"`
	Direct   int `db:"direct"`
	Channels int `db:"channels"`
}

// Occupancies measures each of some periods. It counts the calendar's stays, so a night sold twice counts once.
func Occupancies(ctx context.Context, db postgres.Handle, operator int64, periods []stays.Nights) ([]Occupancy, error) {
	var starts, ends pq.StringArray
	for _, period := range periods {
		starts, ends = append(starts, period.CheckIn.String()), append(ends, period.CheckOut.String())
	}
	var found []Occupancy
	if err := db.SelectContext(ctx, &found, `
		WITH homes AS (SELECT id FROM properties WHERE operator_id = $1 AND listed),
		periods AS (SELECT * FROM unnest($2::date[], $3::date[]) WITH ORDINALITY AS p (check_in, check_out, position)),
		sold AS (
			SELECT position, r.source = 'direct' AS direct, least(c.check_out, p.check_out) - greatest(c.check_in, p.check_in) AS nights
			FROM calendar_entries c
			JOIN reservations r ON (r.operator_id, r.id) = (c.operator_id, c.reservation_id)
			JOIN periods p ON c.check_out > p.check_in AND c.check_in < p.check_out
			WHERE c.operator_id = $1 AND c.property_id IN (SELECT id FROM homes))
		SELECT check_in, check_out, (check_out - check_in) * (SELECT count(*) FROM homes) AS capacity,
			coalesce(sum(nights) FILTER (WHERE direct), 0) AS direct, coalesce(sum(nights) FILTER (WHERE NOT direct), 0) AS channels
		FROM periods LEFT JOIN sold USING (position) GROUP BY position, check_in, check_out ORDER BY position`,
		operator, starts, ends); err != nil {
		return nil, fmt.Errorf("measure occupancy: %w", err)
	}
	return found, nil
}
