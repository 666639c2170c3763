package llm

import (
	"context"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/postgres"
)

// Day is what an operator's guests asked of the model on one day, in UTC.
type Day struct {
	Usage
	Date         civil.Date `db:"day"`
	Turns        int64      `db:"turns"`
	Fallbacks    int64      `db:"fallbacks"` // turns that the model did not finish
	Dropped      int64      `db:"dropped"`   // pieces of prose that failed the check
	Calls        int64      `db:"calls"`     // retries aside
	Milliseconds int64      `db:"milliseconds"`
}

// Wait returns how long a turn waited for the model, on average.
func (d Day) Wait() time.Duration {
	return time.Duration(d.Milliseconds/max(d.Turns, 1)) * time.Millisecond
}

// Add adds another day's counts.
func (d *Day) Add(other Day) {
	d.Turns += other.Turns
	d.Fallbacks += other.Fallbacks
	d.Dropped += other.Dropped
	d.Calls += other.Calls
	d.Milliseconds += other.Milliseconds
	d.Input += other.Input
	d.Cached += other.Cached
	d.Output += other.Output
}

func recordUsage(ctx context.Context, db postgres.Handle, operator int64, now time.Time, d Day) error {
	_, err := db.ExecContext(ctx, `
		INSERT INTO model_usage AS u (operator_id, day, turns, fallbacks, dropped, calls, milliseconds, input_tokens, cached_tokens, output_tokens)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
		ON CONFLICT (operator_id, day) DO UPDATE SET turns = u.turns + $3, fallbacks = u.fallbacks + $4, dropped = u.dropped + $5,
			calls = u.calls + $6, milliseconds = u.milliseconds + $7,
			input_tokens = u.input_tokens + $8, cached_tokens = u.cached_tokens + $9, output_tokens = u.output_tokens + $10`,
		operator, civil.DateOf(now.UTC()), d.Turns, d.Fallbacks, d.Dropped, d.Calls, d.Milliseconds, d.Input, d.Cached, d.Output)
	return err
}

// Days returns an operator's latest days of use, newest first.
func Days(ctx context.Context, db postgres.Handle, operator int64, limit int) (days []Day, err error) {
	err = db.SelectContext(ctx, &days, `
		SELECT day, turns, fallbacks, dropped, calls, milliseconds, input_tokens, cached_tokens, output_tokens
		FROM model_usage WHERE operator_id = $1 ORDER BY day DESC LIMIT $2`, operator, limit)
	return days, err
}
