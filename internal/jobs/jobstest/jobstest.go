// Package jobstest lets a test look at queued jobs and run them itself, one at
// a time and at an instant of its choosing.
package jobstest

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// Job is a job that is waiting. At is 1970 for one that is due at once.
type Job[T river.JobArgs] struct {
	ID   int64
	At   time.Time
	Args T
}

// Queued returns the waiting jobs of one kind, in the order they will run.
func Queued[T river.JobArgs](tb testing.TB, db *sqlx.DB) []Job[T] {
	tb.Helper()
	var kind T
	var rows []struct {
		ID   int64
		At   time.Time
		Args []byte
	}
	err := db.SelectContext(tb.Context(), &rows, `
		SELECT id, scheduled_at AS at, args FROM river_job
		WHERE kind = $1 AND finalized_at IS NULL ORDER BY scheduled_at, id`, kind.Kind())
	if err != nil {
		tb.Fatalf("list %s jobs: %v", kind.Kind(), err)
	}
	queued := make([]Job[T], len(rows))
	for i, row := range rows {
		queued[i] = Job[T]{ID: row.ID, At: row.At.UTC()}
		if err := json.Unmarshal(row.Args, &queued[i].Args); err != nil {
			tb.Fatalf("read %s job: %v", kind.Kind(), err)
		}
	}
	return queued
}

// Run gives worker every job of its kind that is due at now, those it enqueues
// meanwhile included, and returns how many there were. A job may snooze or
// cancel itself; any other error fails the test.
func Run[T river.JobArgs](tb testing.TB, db *sqlx.DB, now time.Time, worker river.Worker[T]) (ran int) {
	tb.Helper()
	for ; ; ran++ {
		queued := Queued[T](tb, db)
		if len(queued) == 0 || queued[0].At.After(now) {
			return ran
		}
		job := queued[0]
		row := &rivertype.JobRow{ID: job.ID, Kind: job.Args.Kind(), ScheduledAt: job.At, Attempt: 1, MaxAttempts: river.MaxAttemptsDefault}
		outcome := worker.Work(tb.Context(), &river.Job[T]{JobRow: row, Args: job.Args})
		if err := settle(tb, db, job.ID, now, outcome); err != nil {
			tb.Fatalf("run %s job: %v", row.Kind, err)
		}
	}
}

// settle does with a job what River would after its worker returned outcome.
func settle(tb testing.TB, db *sqlx.DB, id int64, now time.Time, outcome error) error {
	tb.Helper()
	if snooze, ok := errors.AsType[*river.JobSnoozeError](outcome); ok {
		later := now.Add(max(snooze.Duration, time.Microsecond))
		_, err := db.ExecContext(tb.Context(), `UPDATE river_job SET scheduled_at = $2 WHERE id = $1`, id, later)
		return err
	}
	if _, cancelled := errors.AsType[*river.JobCancelError](outcome); outcome != nil && !cancelled {
		return outcome
	}
	_, err := db.ExecContext(tb.Context(), `DELETE FROM river_job WHERE id = $1`, id)
	return err
}
