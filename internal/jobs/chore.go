package jobs

import (
	"context"
	"fmt"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

const choreTimeout = 5 * time.Minute

// Chore is work that recurs.
type Chore struct {
	name     string
	interval time.Duration
	do       func(context.Context) error
}

// Every returns a chore that one instance does soon after starting and then at
// each interval. Runs do not overlap, and one that fails waits for the next.
func Every(name string, interval time.Duration, do func(context.Context) error) Chore {
	return Chore{name: name, interval: interval, do: do}
}

func (c Chore) periodic() *river.PeriodicJob {
	return river.NewPeriodicJob(river.PeriodicInterval(c.interval), func() (river.JobArgs, *river.InsertOpts) {
		return choreRun{Name: c.name}, &river.InsertOpts{
			MaxAttempts: 1,
			ScheduledAt: atOnce,
			UniqueOpts: river.UniqueOpts{ByArgs: true, ByState: []rivertype.JobState{
				rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRunning, rivertype.JobStateScheduled,
			}},
		}
	}, &river.PeriodicJobOpts{RunOnStart: true})
}

type choreRun struct {
	Name string `json:"name"`
}

func (choreRun) Kind() string { return "jobs.chore" }

type choreWorker struct {
	river.WorkerDefaults[choreRun]
	chores []Chore
}

func (*choreWorker) Timeout(*river.Job[choreRun]) time.Duration { return choreTimeout }

func (w *choreWorker) Work(ctx context.Context, job *river.Job[choreRun]) error {
	for _, chore := range w.chores {
		if chore.name != job.Args.Name {
			continue
		}
		if err := chore.do(ctx); err != nil {
			return fmt.Errorf("%s: %w", chore.name, err)
		}
	}
	return nil
}
