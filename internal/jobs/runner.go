package jobs

import (
	"context"
	"crypto/rand"
	"database/sql"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/rivertype"

	"innkeep/internal/clock"
)

const (
	quickPoll = 100 * time.Millisecond // A guest is waiting for a mailed code.
	slowPoll  = 250 * time.Millisecond
	stopGrace = 4 * time.Second
	stuckAge  = 15 * time.Minute
)

// Config says what a runner does.
type Config struct {
	DB      *sqlx.DB
	Clock   *clock.Clock
	Log     *slog.Logger
	Workers *river.Workers
	Chores  []Chore
}

// Runner works jobs in the background.
type Runner struct {
	client   *river.Client[*sql.Tx]
	presence presence
	cancel   context.CancelFunc
	beating  sync.WaitGroup
}

// Start begins working jobs, and goes on until Stop. A job of a kind with no
// worker here is left for an instance that has one.
func Start(ctx context.Context, config Config) (*Runner, error) {
	r := &Runner{presence: presence{id: rand.Text(), db: config.DB, clock: config.Clock}}
	var err error
	if r.client, err = river.NewClient(riverdatabasesql.New(config.DB.DB), riverConfig(r.presence.id, config)); err != nil {
		return nil, fmt.Errorf("set up jobs: %w", err)
	}
	if err := r.presence.arrive(ctx); err != nil {
		return nil, fmt.Errorf("start jobs: %w", err)
	}
	ctx, r.cancel = context.WithCancel(context.WithoutCancel(ctx))
	if err := r.client.Start(ctx); err != nil {
		r.cancel()
		return nil, fmt.Errorf("start jobs: %w", err)
	}
	r.beating.Go(func() { r.presence.keepUp(ctx, config.Log) })
	return r, nil
}

// Stop gives the jobs in hand a few seconds to finish, then cancels them. A
// cancelled job runs again later.
func (r *Runner) Stop() {
	ctx, cancel := context.WithTimeout(context.Background(), 2*stopGrace)
	defer cancel()
	err := r.client.Stop(ctx)
	r.cancel()
	r.beating.Wait()
	if err == nil {
		_ = r.presence.leave(ctx) // Otherwise the others notice our silence.
	}
}

func riverConfig(id string, config Config) *river.Config {
	river.AddWorker(config.Workers, &choreWorker{chores: config.Chores})
	periodic := make([]*river.PeriodicJob, len(config.Chores))
	for i, chore := range config.Chores {
		periodic[i] = chore.periodic()
	}
	return &river.Config{
		ID:           id,
		Workers:      config.Workers,
		PeriodicJobs: periodic,
		Queues: map[string]river.QueueConfig{
			river.QueueDefault: {MaxWorkers: 6},
			MailQueue:          {MaxWorkers: 6},
			SlowQueue:          {MaxWorkers: 6, FetchPollInterval: slowPoll},
		},
		FetchPollInterval:   quickPoll,
		FetchCooldown:       10 * time.Millisecond,
		FetchOnlyKnownKinds: true,
		PollOnly:            true,
		Hooks:               []rivertype.Hook{river.HookInsertBeginFunc(skipScheduler)},
		MaxAttempts:         maxAttempts,
		RetryPolicy:         programTime{config.Clock},
		SoftStopTimeout:     stopGrace,
		ErrorHandler:        failureLog{config.Log},
		Logger:              slog.New(warningsOnly{config.Log.Handler()}),
		// River's own rescuer reads the system's clock, which may be ahead of ours.
		RescueStuckJobsAfter: stuckAge + max(0, time.Since(config.Clock.Now())),
		// This is River's only way to be given a clock.
		Test: river.TestConfig{Time: programTime{config.Clock}},
	}
}
