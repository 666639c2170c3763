package alerts

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Rota is who is on call, in the order that they are tried.
type Rota []Duty

// Duty is a person's time on call. One that ends at or before its start runs into the next day,
// so from 00:00 to 00:00 is the whole day.
type Duty struct {
	User     int64           `db:"user_id"`
	Weekdays pq.Int64Array   `db:"weekdays"` // on which it starts; Sunday is 0
	Starts   clock.TimeOfDay `db:"starts"`
	Ends     clock.TimeOfDay `db:"ends"`
}

// StartsOn reports whether the duty starts on a day of the week.
func (d Duty) StartsOn(day time.Weekday) bool { return slices.Contains(d.Weekdays, int64(day)) }

func (d Duty) holds(local time.Time) bool {
	now, today, yesterday := clock.TimeOfDayOf(local), local.Weekday(), (local.Weekday()+6)%7
	if d.Starts < d.Ends {
		return d.StartsOn(today) && d.Starts <= now && now < d.Ends
	}
	return d.StartsOn(today) && d.Starts <= now || d.StartsOn(yesterday) && now < d.Ends
}

// LoadRota returns an operator's rota.
func LoadRota(ctx context.Context, db postgres.Handle, operator int64) (Rota, error) {
	var rota Rota
	err := db.SelectContext(ctx, &rota, `SELECT user_id, weekdays, starts, ends FROM rota WHERE operator_id = $1 ORDER BY position`, operator)
	return rota, err
}

// SaveRota replaces the rota.
func SaveRota(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, rota Rota) error {
	if _, err := tx.ExecContext(ctx, `SELECT FROM operators WHERE id = $1 FOR NO KEY UPDATE`, by.Operator); err != nil {
		return fmt.Errorf("lock the rota: %w", err)
	}
	if _, err := tx.ExecContext(ctx, `DELETE FROM rota WHERE operator_id = $1`, by.Operator); err != nil {
		return fmt.Errorf("clear the rota: %w", err)
	}
	for i, duty := range rota {
		if len(duty.Weekdays) == 0 {
			return problem.Invalid("line %d of the rota needs at least one day", i+1)
		}
		result, err := tx.ExecContext(ctx, `
			INSERT INTO rota (operator_id, position, user_id, weekdays, starts, ends)
			SELECT operator_id, $3, id, $4, $5, $6 FROM users
			WHERE operator_id = $1 AND id = $2 AND active AND role <> 'owner'`,
			by.Operator, duty.User, i, duty.Weekdays, duty.Starts, duty.Ends)
		if err != nil {
			return fmt.Errorf("save the rota: %w", err)
		}
		if added, _ := result.RowsAffected(); added == 0 {
			return problem.Invalid("line %d of the rota names nobody on the team", i+1)
		}
	}
	return audit.Record(ctx, tx, by, "rota.saved", "rota", "")
}
