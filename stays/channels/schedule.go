package channels

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// pollJob reads one feed.
type pollJob struct {
	Operator int64 `db:"operator_id" json:"operator"`
	Feed     int64 `db:"id"          json:"feed"`
}

func (pollJob) Kind() string { return "channels.poll" }

// InsertOpts allows one attempt, since the feed's own schedule brings the next.
func (pollJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: jobs.SlowQueue, MaxAttempts: 1}
}

// AddWorkers has feeds polled and staff alerted, with links that start with baseURL.
func (p *Poller) AddWorkers(workers *river.Workers, baseURL string) {
	river.AddWorker(workers, river.WorkFunc(p.work))
	river.AddWorker(workers, &alerter{db: p.db, clock: p.clock, baseURL: baseURL})
}

// Chore returns the recurring work: to start the polls that are due, and to clear conflicts that have ended.
func (p *Poller) Chore() jobs.Chore { return jobs.Every("channels", time.Minute, p.tick) }

func (p *Poller) tick(ctx context.Context) error {
	return errors.Join(p.enqueueDue(ctx), p.reviewConflicts(ctx))
}

func (p *Poller) work(ctx context.Context, job *river.Job[pollJob]) error {
	feed, err := feedByID(ctx, p.db, job.Args.Operator, job.Args.Feed)
	if problem.KindOf(err) == problem.KindNotFound {
		return nil
	} else if err != nil {
		return err
	}
	return p.Poll(ctx, job.Args.Operator, feed)
}

func (p *Poller) enqueueDue(ctx context.Context) error {
	const mostAtOnce = 1000
	now := p.clock.Now()
	return postgres.InTx(ctx, p.db, func(tx *sqlx.Tx) error {
		var due []pollJob
		if err := tx.SelectContext(ctx, &due, `
			UPDATE feeds SET next_poll_at = $2 WHERE (operator_id, id) IN (
				SELECT operator_id, id FROM feeds WHERE url <> '' AND next_poll_at <= $1
				ORDER BY next_poll_at LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED)
			RETURNING operator_id, id`, now, now.Add(pollEvery), mostAtOnce); err != nil {
			return fmt.Errorf("find feeds to poll: %w", err)
		}
		for _, job := range due {
			if err := jobs.Enqueue(ctx, tx, job); err != nil {
				return err
			}
		}
		return nil
	})
}

// reviewConflicts lays again the calendars that have a conflict, in case staff have moved or cancelled a party to it.
func (p *Poller) reviewConflicts(ctx context.Context) error {
	var homes []struct {
		Operator int64 `db:"operator_id"`
		ID       int64 `db:"property_id"`
	}
	if err := p.db.SelectContext(ctx, &homes, `SELECT DISTINCT operator_id, property_id FROM calendar_conflicts`); err != nil {
		return fmt.Errorf("find conflicts: %w", err)
	}
	var errs []error
	for _, home := range homes {
		errs = append(errs, postgres.InTx(ctx, p.db, func(tx *sqlx.Tx) error {
			by := audit.Stamp{Operator: home.Operator, Actor: audit.System, At: p.clock.Now()}
			return edit(ctx, tx, by, home.ID, func(*diary) error { return nil })
		}))
	}
	return errors.Join(errs...)
}
