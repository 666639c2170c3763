package roster

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/issues/fault"
)

// Load returns an operator's active managers and staff by name, with the time off that is not yet over.
func Load(ctx context.Context, db postgres.Handle, operator int64, now time.Time) (Team, error) {
	var document []byte
	err := db.GetContext(ctx, &document, `
		SELECT coalesce(json_agg(json_build_object(
			'ID', u.id, 'Name', u.name, 'Email', u.email,
			'MakesVisits', coalesce(p.makes_visits, u.role = 'staff'), 'Trades', p.trades, 'Properties', p.property_ids,
			'Shifts', CASE WHEN p.user_id IS NOT NULL THEN (
				SELECT coalesce(json_agg(s ORDER BY weekday, starts), '[]') FROM shifts s
				WHERE s.operator_id = u.operator_id AND s.user_id = u.id) END,
			'TimeOff', (
				SELECT json_agg(o ORDER BY first_day) FROM time_off o
				WHERE o.operator_id = u.operator_id AND o.user_id = u.id AND o.last_day >= $2::date - 1)
		) ORDER BY u.name, u.id), '[]')
		FROM users u LEFT JOIN staff_profiles p ON (p.operator_id, p.user_id) = (u.operator_id, u.id)
		WHERE u.operator_id = $1 AND u.active AND u.role <> 'owner'`, operator, now.Format(time.DateOnly))
	if err != nil {
		return nil, fmt.Errorf("load the roster: %w", err)
	}
	var team Team
	if err := json.Unmarshal(document, &team); err != nil {
		return nil, fmt.Errorf("read the roster: %w", err)
	}
	for i := range team {
		if team[i].Shifts == nil { // no profile; one with no hours gives an empty list
			team[i].Shifts = defaultShifts()
		}
	}
	return team, nil
}

// SaveProfile replaces a person's profile. Visits already booked stay as they are.
func SaveProfile(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, user int64, p Profile) error {
	for _, trade := range p.Trades {
		if !slices.Contains(fault.Categories, trade) {
			return problem.Invalid("%q is not a trade", trade)
		}
	}
	if err := onTheTeam(ctx, tx, by.Operator, user); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO staff_profiles (operator_id, user_id, makes_visits, trades, property_ids)
		VALUES ($1, $2, $3, coalesce($4::text[], '{}'), coalesce($5::bigint[], '{}'))
		ON CONFLICT (operator_id, user_id) DO UPDATE
		SET makes_visits = excluded.makes_visits, trades = excluded.trades, property_ids = excluded.property_ids`,
		by.Operator, user, p.MakesVisits, pq.Array(p.Trades), pq.Array(p.Properties))
	if err != nil {
		return fmt.Errorf("save a profile: %w", err)
	}
	if _, err := tx.ExecContext(ctx, `DELETE FROM shifts WHERE operator_id = $1 AND user_id = $2`, by.Operator, user); err != nil {
		return fmt.Errorf("clear shifts: %w", err)
	}
	for _, s := range p.Shifts {
		_, err := tx.ExecContext(ctx, `INSERT INTO shifts (operator_id, user_id, weekday, starts, ends) VALUES ($1, $2, $3, $4, $5)`,
			by.Operator, user, s.Weekday, s.Starts, s.Ends)
		if err != nil {
			return fmt.Errorf("save a shift: %w", err)
		}
	}
	return audit.Record(ctx, tx, by, "roster.saved", fmt.Sprint("user:", user), "")
}

func onTheTeam(ctx context.Context, db postgres.Handle, operator, user int64) error {
	var found bool
	err := db.GetContext(ctx, &found, `SELECT EXISTS (SELECT FROM users WHERE operator_id = $1 AND id = $2 AND role <> 'owner')`, operator, user)
	if err == nil && !found {
		return problem.NotFound("there is no such member of staff")
	}
	return err
}
