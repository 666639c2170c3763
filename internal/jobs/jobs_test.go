package jobs_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/internal/clock"
	"innkeep/internal/jobs"
	"innkeep/internal/jobs/jobstest"
	"innkeep/internal/postgres"
	"innkeep/internal/postgres/pgtest"
)

type note struct{ Text string }

func (note) Kind() string { return "note" }

var (
	past   = time.Date(2001, 3, 1, 10, 0, 0, 0, time.UTC)
	future = time.Date(2101, 3, 1, 10, 0, 0, 0, time.UTC)
)

// start runs jobs until the test ends, and returns the notes as they are worked.
func start(t *testing.T, db *sqlx.DB, clk *clock.Clock, chores ...jobs.Chore) <-chan string {
	t.Helper()
	worked := make(chan string, 10)
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(_ context.Context, job *river.Job[note]) error {
		if job.Args.Text == "flaky" && job.Attempt == 1 {
			return errors.New("not this time")
		}
		worked <- job.Args.Text
		return nil
	}))
	runner, err := jobs.Start(t.Context(), jobs.Config{DB: db, Clock: clk, Log: slog.New(slog.DiscardHandler), Workers: workers, Chores: chores})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(runner.Stop)
	return worked
}

func enqueue(t *testing.T, db *sqlx.DB, at time.Time, text string) {
	t.Helper()
	err := postgres.InTx(t.Context(), db, func(tx *sqlx.Tx) error { return jobs.EnqueueAt(t.Context(), tx, at, note{text}) })
	if err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, worked <-chan string, want string) {
	t.Helper()
	select {
	case got := <-worked:
		if got != want {
			t.Fatalf("worked %q, want %q", got, want)
		}
	case <-time.After(time.Minute):
		t.Fatalf("%q was never worked", want)
	}
}

func TestAJobExistsOnlyIfItsTransactionCommits(t *testing.T) {
	db := pgtest.New(t)
	enqueue(t, db, future, "kept")
	_ = postgres.InTx(t.Context(), db, func(tx *sqlx.Tx) error {
		return errors.Join(jobs.Enqueue(t.Context(), tx, note{"undone"}), errors.New("a later step failed"))
	})
	if queued := jobstest.Queued[note](t, db); len(queued) != 1 || queued[0].Args.Text != "kept" || !queued[0].At.Equal(future) {
		t.Errorf("queued %+v", queued)
	}
}

func TestJobsAreDueByTheProgramsClock(t *testing.T) {
	for _, now := range []time.Time{past, future} {
		t.Run(now.Format("2006"), func(t *testing.T) {
			t.Parallel()
			db, clk := pgtest.New(t), clock.StartingAt(now)
			enqueue(t, db, now.Add(24*time.Hour), "tomorrow")
			enqueue(t, db, time.Time{}, "flaky")
			worked := start(t, db, clk)
			expect(t, worked, "flaky")
			clk.Advance(24 * time.Hour)
			expect(t, worked, "tomorrow")
		})
	}
}

func TestARestartOnAnEarlierClockTakesUpWhatACrashLeft(t *testing.T) {
	db := pgtest.New(t)
	enqueue(t, db, future, "left")
	enqueue(t, db, future, "left")
	enqueue(t, db, future, "in other hands")
	db.MustExec(`
		INSERT INTO job_runners VALUES ('killed', now() - interval '1 minute'), ('alive', now() + interval '1 hour');
		INSERT INTO river_leader (leader_id, elected_at, expires_at) VALUES ('killed', '2101-03-01', '2101-03-02');
		UPDATE river_job SET attempt = 1, state = 'running', attempted_at = now(), attempted_by = '{killed}' WHERE id = 1;
		UPDATE river_job SET attempt = 1, state = 'retryable' WHERE id = 2;
		UPDATE river_job SET attempt = 1, state = 'running', attempted_at = now(), attempted_by = '{killed,alive}' WHERE id = 3`)

	chores := make(chan string, 1)
	worked := start(t, db, clock.StartingAt(past), jobs.Every("sweep", time.Hour, func(context.Context) error {
		chores <- "sweep"
		return nil
	}))
	expect(t, worked, "left")
	expect(t, worked, "left")
	expect(t, chores, "sweep")
	var attempts int
	if err := db.Get(&attempts, `SELECT attempt FROM river_job WHERE id = 3 AND state = 'running'`); err != nil || attempts != 1 {
		t.Errorf("a living instance's job was taken from it: %d attempts, %v", attempts, err)
	}
}
