package notify

import (
	"context"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/stays"
)

// Sweep queues the reminders that are soon due. It finds what raises no event: an imported stay,
// a guest who has opened their link, a change of plan. Run it every few minutes.
func (n *Notifier) Sweep(ctx context.Context) error {
	var operators []int64
	if err := n.DB.SelectContext(ctx, &operators, `SELECT id FROM operators ORDER BY id`); err != nil {
		return fmt.Errorf("list operators: %w", err)
	}
	var failures error
	for _, operator := range operators {
		failures = errors.Join(failures, n.write(ctx, operator, func(tx *sqlx.Tx, by audit.Stamp) error { return sweep(ctx, tx, by) }))
	}
	return failures
}

func sweep(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	const margin = 2 // days, for time zones and the look ahead
	plan, err := ReadPlan(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	horizon := max(plan.Timings[BeforeArrival].DaysBefore, plan.Timings[BeforeCheckout].DaysBefore) + margin
	var reachable []struct {
		stays.Reservation
		Sent pq.StringArray `db:"sent"`
	}
	if err := tx.SelectContext(ctx, &reachable, `
		SELECT `+stays.ReservationColumns+`,
			ARRAY(SELECT occasion FROM sent_messages m WHERE (m.operator_id, m.subject) = (r.operator_id, 'reservation:' || r.code)) AS sent
		FROM `+stays.ReservationTables+`
		WHERE r.operator_id = $1 AND r.status = 'confirmed'
			AND r.check_out >= $2::timestamptz::date - 1 AND r.check_in <= $2::timestamptz::date + $3::int
			AND (r.email <> '' OR EXISTS (SELECT FROM grants g WHERE (g.operator_id, g.reservation_id) = (r.operator_id, r.id)))`,
		by.Operator, by.At, horizon); err != nil {
		return fmt.Errorf("find stays to remind: %w", err)
	}
	if len(reachable) == 0 {
		return nil
	}
	homes, err := stays.Properties(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	byID := make(map[int64]*stays.Property, len(homes))
	for _, home := range homes {
		byID[home.ID] = home
	}
	for _, r := range reachable {
		if err := queueReminders(ctx, tx, by, plan, r.Reservation, byID[r.PropertyID], r.Sent); err != nil {
			return err
		}
	}
	return nil
}
