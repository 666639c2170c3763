package ratelimit_test

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"innkeep/internal/postgres/pgtest"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
)

var (
	noon    = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	twice   = ratelimit.Rule{Name: "twice", Max: 2, Per: time.Hour}
	limiter = ratelimit.Limiter{}
)

func TestBudget(t *testing.T) {
	db, ctx := pgtest.New(t), t.Context()
	later, closed := noon.Add(20*time.Minute), noon.Add(time.Hour)
	steps := []struct {
		name string
		err  error
		wait time.Duration
	}{
		{"first", limiter.Take(ctx, db, noon, twice, "ana"), 0},
		{"second", limiter.Take(ctx, db, noon, twice, "ana"), 0},
		{"third", limiter.Take(ctx, db, noon, twice, "ana"), time.Hour},
		{"a refusal does not extend the window", limiter.Take(ctx, db, later, twice, "ana"), 40 * time.Minute},
		{"another key", limiter.Take(ctx, db, later, twice, "rui"), 0},
		{"limits off", ratelimit.Limiter{Off: true}.Take(ctx, db, later, twice, "ana"), 0},
		{"purge", ratelimit.Purge(ctx, db, later), 0},
		{"an open window survives a purge", limiter.Take(ctx, db, later, twice, "ana"), 40 * time.Minute},
		{"next window", limiter.Take(ctx, db, closed, twice, "ana"), 0},
		{"next window, second", limiter.Take(ctx, db, closed, twice, "ana"), 0},
		{"next window, third", limiter.Take(ctx, db, closed, twice, "ana"), time.Hour},
		{"reset", limiter.Reset(ctx, db, twice, "ana"), 0},
		{"after a reset", limiter.Take(ctx, db, closed, twice, "ana"), 0},
	}
	for _, step := range steps {
		if (step.err != nil) != (step.wait > 0) || problem.RetryAfter(step.err) != step.wait {
			t.Errorf("%s: got %v, want a wait of %v", step.name, step.err, step.wait)
		}
	}
}

func TestRacersShareOneBudget(t *testing.T) {
	db := pgtest.New(t)
	var allowed atomic.Int32
	var racers sync.WaitGroup
	for range 12 {
		racers.Go(func() {
			if limiter.Take(t.Context(), db, noon, twice, "ana") == nil {
				allowed.Add(1)
			}
		})
	}
	racers.Wait()
	if allowed.Load() != 2 {
		t.Errorf("%d racers were allowed, want 2", allowed.Load())
	}
}
