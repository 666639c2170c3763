package issues

import (
	"context"
	"fmt"
	"time"

	"innkeep/internal/postgres"
	"innkeep/stays"
	"innkeep/stays/statement"
)

// RepairCosts sums, by home, the issues that were resolved in a period. One with no cost on record is unknown.
func RepairCosts(ctx context.Context, db postgres.Handle, operator int64, period stays.Nights) (map[int64]statement.Sum, error) {
	var rows []struct {
		statement.Sum
		Home int64 `db:"property_id"`
	}
	if err := db.SelectContext(ctx, &rows, `
		SELECT property_id, coalesce(sum(cost), 0) AS minor, count(*) FILTER (WHERE coalesce(cost, 0) = 0) AS unknown
		FROM issues i JOIN properties p ON (p.operator_id, p.id) = (i.operator_id, i.property_id)
		WHERE i.operator_id = $1 AND merged_into IS NULL
			AND resolved_at AT TIME ZONE p.timezone >= $2::date AND resolved_at AT TIME ZONE p.timezone < $3::date
		GROUP BY property_id`, operator, period.CheckIn, period.CheckOut); err != nil {
		return nil, fmt.Errorf("sum repair costs: %w", err)
	}
	costs := make(map[int64]statement.Sum, len(rows))
	for _, row := range rows {
		costs[row.Home] = row.Sum
	}
	return costs, nil
}

// Pace is how quickly the issues of one urgency, or of all if that is empty, were dealt with.
// A time is the median from the report, and is nil if none has got that far.
type Pace struct {
	Urgency   Urgency        `db:"urgency"`
	Reported  int            `db:"reported"`
	ToRespond *time.Duration `db:"to_respond"`
	ToFix     *time.Duration `db:"to_fix"`
}

// Paces measures the issues reported since an instant: all together, and for each urgency, the gravest first.
func Paces(ctx context.Context, db postgres.Handle, operator int64, since time.Time) (overall Pace, byUrgency []Pace, err error) {
	var paces []Pace
	if err := db.SelectContext(ctx, &paces, `
		SELECT coalesce(urgency, '') AS urgency, count(*) AS reported,
			(extract(epoch FROM percentile_cont(0.5) WITHIN GROUP (ORDER BY responded_at - reported_at)) * 1e9)::bigint AS to_respond,
			(extract(epoch FROM percentile_cont(0.5) WITHIN GROUP (ORDER BY resolved_at - reported_at)) * 1e9)::bigint AS to_fix
		FROM issues i WHERE operator_id = $1 AND reported_at >= $2 AND merged_into IS NULL
		GROUP BY ROLLUP (i.urgency) ORDER BY array_position(ARRAY['emergency', 'urgent', 'routine'], i.urgency) NULLS FIRST`,
		operator, since); err != nil {
		return Pace{}, nil, fmt.Errorf("measure issues: %w", err)
	}
	return paces[0], paces[1:], nil // ROLLUP gives its total even for no rows.
}
