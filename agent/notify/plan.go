package notify

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

const planFormat = 1

// Plan is when an operator writes to its guests, and the words it has chosen in place of the catalogue's.
type Plan struct {
	Format   int                                  `json:"v"`
	Quiet    QuietHours                           `json:"quiet"`
	Timings  map[Moment]Timing                    `json:"timings"`
	Wordings map[Moment]map[i18n.Language]Wording `json:"wordings"`
}

func defaultPlan() Plan {
	const hour = 60 // A time of day counts minutes.
	return Plan{
		Format: planFormat,
		Quiet:  QuietHours{From: 21 * hour, Until: 8 * hour},
		Timings: map[Moment]Timing{
			BeforeArrival:  {On: true, DaysBefore: 3, At: 10 * hour},
			ArrivalDay:     {On: true, At: 9 * hour},
			BeforeCheckout: {On: true, DaysBefore: 1, At: 18 * hour},
		},
		Wordings: map[Moment]map[i18n.Language]Wording{},
	}
}

// ReadPlan returns an operator's plan.
func ReadPlan(ctx context.Context, db postgres.Handle, operator int64) (Plan, error) {
	var stored []byte
	err := db.GetContext(ctx, &stored, `SELECT coalesce((SELECT plan FROM message_plans WHERE operator_id = $1), '{}')`, operator)
	if err != nil {
		return Plan{}, fmt.Errorf("read the message plan: %w", err)
	}
	plan := defaultPlan()
	err = json.Unmarshal(stored, &plan)
	return plan, err
}

// EditPlan changes an operator's plan under its lock. Reminders that are queued follow it.
func EditPlan(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, edit func(*Plan) error) error {
	if _, err := tx.ExecContext(ctx, `
		INSERT INTO message_plans AS p VALUES ($1, '{}') ON CONFLICT (operator_id) DO UPDATE SET plan = p.plan`, by.Operator); err != nil {
		return fmt.Errorf("lock the message plan: %w", err)
	}
	plan, err := ReadPlan(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	if err := edit(&plan); err != nil {
		return err
	}
	if err := plan.validate(); err != nil {
		return err
	}
	stored, err := json.Marshal(plan)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE message_plans SET plan = $2 WHERE operator_id = $1`, by.Operator, string(stored)); err != nil {
		return fmt.Errorf("save the message plan: %w", err)
	}
	return audit.Record(ctx, tx, by, "guest_messages.changed", "messages", "")
}

func (p Plan) validate() error {
	for moment, timing := range p.Timings {
		if least, most := moment.DaysBefore(); timing.DaysBefore < least || timing.DaysBefore > most {
			return problem.Invalid("days before must be from %d to %d", least, most)
		}
	}
	return nil
}
