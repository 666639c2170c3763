package jobs

import (
	"context"
	"log/slog"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/clock"
)

const (
	beatInterval = 2 * time.Second
	silenceLimit = 8 * time.Second
)

// presence tells the other instances that this one is alive, and takes up the
// work of those that are not. River alone would leave a killed instance's jobs
// until they count as stuck, which is far too long for a mailed code.
type presence struct {
	id    string
	db    *sqlx.DB
	clock *clock.Clock
}

// arrive announces this instance, and makes failed jobs due at once: the restart
// may be what mends them, and their waits were counted on a clock that may since
// have been reset.
func (p presence) arrive(ctx context.Context) error {
	_, err := p.db.ExecContext(ctx, `
		UPDATE river_job SET state = 'available', scheduled_at = $1
		WHERE state = 'retryable' OR state = 'available' AND attempt > 0`, atOnce)
	if err != nil {
		return err
	}
	return p.beat(ctx)
}

func (p presence) keepUp(ctx context.Context, log *slog.Logger) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(beatInterval):
		}
		if err := p.beat(ctx); err != nil && ctx.Err() == nil {
			log.WarnContext(ctx, "job runner cannot reach the database", "error", err)
		}
	}
}

// beat marks this instance as alive, forgets the silent ones, and frees their
// jobs and their leadership.
func (p presence) beat(ctx context.Context) error {
	_, err := p.db.ExecContext(ctx, `
		WITH silent AS (
			DELETE FROM job_runners WHERE id <> $1 AND seen_at < now() - make_interval(secs => $2))
		INSERT INTO job_runners (id, seen_at) VALUES ($1, now())
		ON CONFLICT (id) DO UPDATE SET seen_at = now()`, p.id, silenceLimit.Seconds())
	if err != nil {
		return err
	}
	// Each further crash adds to a job's wait, in case the job is the cause.
	_, err = p.db.ExecContext(ctx, `
		WITH deposed AS (
			DELETE FROM river_leader WHERE leader_id NOT IN (SELECT id FROM job_runners))
		UPDATE river_job SET state = 'available', max_attempts = greatest(max_attempts, attempt + 1),
			scheduled_at = $1::timestamptz + (attempt - 1) * interval '5 seconds'
		WHERE state = 'running' AND attempted_by[cardinality(attempted_by)] NOT IN (SELECT id FROM job_runners)`,
		p.clock.Now())
	return err
}

func (p presence) leave(ctx context.Context) error {
	_, err := p.db.ExecContext(ctx, `DELETE FROM job_runners WHERE id = $1`, p.id)
	return err
}
