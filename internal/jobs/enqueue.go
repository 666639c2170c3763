// Package jobs runs background work on River. A job is enqueued in the
// transaction that caused it, so it exists exactly when its cause does. It runs
// at least once, on any instance: a worker must be safe to repeat. When a job
// is due is decided by the program's clock, never the database's.
package jobs

import (
	"context"
	"database/sql"
	"fmt"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/rivertype"
)

// A job's arguments choose a queue through an InsertOpts method. Work that
// waits on the outside world has its own, so that it holds up nothing else.
const (
	// MailQueue is for handing mail to the mail server.
	MailQueue = "mail"
	// SlowQueue is for downloads and long computations.
	SlowQueue = "slow"
)

// atOnce is a time that has passed on every clock.
var atOnce = time.Unix(0, 0).UTC()

// Enqueue adds a job that is due as soon as tx commits.
func Enqueue(ctx context.Context, tx *sqlx.Tx, args river.JobArgs) error {
	return EnqueueAt(ctx, tx, atOnce, args)
}

// EnqueueAt adds a job that is due when the program's clock reaches at.
func EnqueueAt(ctx context.Context, tx *sqlx.Tx, at time.Time, args river.JobArgs) error {
	client, err := inserter()
	if err != nil {
		return err
	}
	if at.Before(atOnce) {
		at = atOnce
	}
	if _, err := client.InsertTx(ctx, tx.Tx, args, &river.InsertOpts{ScheduledAt: at}); err != nil {
		return fmt.Errorf("enqueue %s: %w", args.Kind(), err)
	}
	return nil
}

// inserter has no pool and no workers: it only writes to callers' transactions.
var inserter = sync.OnceValues(func() (*river.Client[*sql.Tx], error) {
	return river.NewClient(riverdatabasesql.New(nil), &river.Config{
		MaxAttempts: maxAttempts,
		Hooks:       []rivertype.Hook{river.HookInsertBeginFunc(skipScheduler)},
	})
})

// skipScheduler files a timed job as available. Workers still leave it until
// it is due, but it need not wait for River's scheduler, which runs every five
// seconds and only once an instance has been elected leader.
func skipScheduler(_ context.Context, job *rivertype.JobInsertParams) error {
	job.State = rivertype.JobStateAvailable
	return nil
}
