package memory

import (
	"context"
	"fmt"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/postgres"
	"innkeep/stays"
)

// Traffic counts the conversations that guests began on one day.
type Traffic struct {
	Day     civil.Date `db:"day"`
	Settled int        `db:"settled"` // with no handoff and no word from staff
	Handed  int        `db:"handed"`
}

// TrafficOf returns every day of a period, as a zone counts days.
func TrafficOf(ctx context.Context, db postgres.Handle, operator int64, period stays.Nights, zone *time.Location) ([]Traffic, error) {
	var days []Traffic
	if err := db.SelectContext(ctx, &days, `
		WITH begun AS (
			SELECT (created_at AT TIME ZONE $4)::date AS day,
				EXISTS (SELECT FROM handoffs WHERE operator_id = $1 AND conversation_id = c.id) OR
				EXISTS (SELECT FROM messages WHERE operator_id = $1 AND conversation_id = c.id AND role = 'staff') AS handed
			FROM conversations c
			WHERE operator_id = $1 AND last_message_at >= $5
				AND EXISTS (SELECT FROM messages WHERE operator_id = $1 AND conversation_id = c.id AND role = 'guest'))
		SELECT days.day, count(*) FILTER (WHERE NOT handed) AS settled, count(*) FILTER (WHERE handed) AS handed
		FROM (SELECT $2::date + generate_series(0, $3::int - 1) AS day) AS days LEFT JOIN begun USING (day)
		GROUP BY days.day ORDER BY days.day`, operator, period.CheckIn, period.Count(), zone.String(), period.CheckIn.In(zone)); err != nil {
		return nil, fmt.Errorf("count conversations: %w", err)
	}
	return days, nil
}

// TimeToAnswer returns the median wait from a handoff to the next message from staff,
// or nil if none since an instant has been answered.
func TimeToAnswer(ctx context.Context, db postgres.Handle, operator int64, since time.Time) (median *time.Duration, err error) {
	if err := db.GetContext(ctx, &median, `
		SELECT (extract(epoch FROM percentile_cont(0.5) WITHIN GROUP (ORDER BY answered_at - opened_at)) * 1e9)::bigint
		FROM handoffs h, LATERAL (
			SELECT min(created_at) AS answered_at FROM messages
			WHERE operator_id = $1 AND conversation_id = h.conversation_id AND role = 'staff' AND created_at >= h.opened_at) AS first
		WHERE h.operator_id = $1 AND opened_at >= $2`, operator, since); err != nil {
		return nil, fmt.Errorf("measure answers: %w", err)
	}
	return median, nil
}

// Tried reports whether anyone has written in an operator's chat.
func Tried(ctx context.Context, db postgres.Handle, operator int64) (tried bool, err error) {
	err = db.GetContext(ctx, &tried, `SELECT EXISTS (SELECT FROM messages WHERE operator_id = $1)`, operator)
	return tried, err
}
