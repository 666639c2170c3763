package roster

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
)

// TimeOff is the days from First to Last, both included.
type TimeOff struct {
	ID    int64      `json:"id"`
	First civil.Date `json:"first_day"`
	Last  civil.Date `json:"last_day"`
}

// AddTimeOff keeps a person from new visits, and from the rota, on some days.
func AddTimeOff(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, user int64, first, last civil.Date) error {
	if !first.IsValid() || !last.IsValid() || last.Before(first) {
		return problem.Invalid("time off needs a first day, and a last day that is not before it")
	}
	if err := onTheTeam(ctx, tx, by.Operator, user); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO time_off (operator_id, user_id, first_day, last_day) VALUES ($1, $2, $3, $4)`,
		by.Operator, user, first, last)
	if err != nil {
		return fmt.Errorf("add time off: %w", err)
	}
	return audit.Record(ctx, tx, by, "time_off.added", fmt.Sprint("user:", user), fmt.Sprint(first, " to ", last))
}

// RemoveTimeOff gives the days back.
func RemoveTimeOff(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) error {
	var user int64
	err := tx.GetContext(ctx, &user, `DELETE FROM time_off WHERE operator_id = $1 AND id = $2 RETURNING user_id`, by.Operator, id)
	if errors.Is(err, sql.ErrNoRows) {
		return problem.NotFound("there is no such time off")
	}
	if err != nil {
		return fmt.Errorf("remove time off: %w", err)
	}
	return audit.Record(ctx, tx, by, "time_off.removed", fmt.Sprint("user:", user), "")
}
