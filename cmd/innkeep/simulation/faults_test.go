package simulation

import (
	"context"
	"fmt"
	"time"

	"innkeep/cmd/innkeep/rig"
)

const stall = 1500 * time.Millisecond

type fault struct {
	name    string
	inflict func(ctx context.Context, w *world, victim *rig.Instance) error
}

var faults = []fault{
	{"instance killed", func(ctx context.Context, _ *world, victim *rig.Instance) error {
		victim.Kill()
		return victim.Start(ctx)
	}},
	{"instance stopped", func(ctx context.Context, _ *world, victim *rig.Instance) error {
		if err := victim.Stop(); err != nil {
			return err
		}
		return victim.Start(ctx)
	}},
	{"PostgreSQL crashed", func(ctx context.Context, w *world, _ *rig.Instance) error {
		return w.Postgres.Crash(ctx)
	}},
	{"database connections cut", func(ctx context.Context, w *world, _ *rig.Instance) error {
		_, err := w.DB.ExecContext(ctx, `
			SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
		return err
	}},
	{"mail server stalled", func(_ context.Context, w *world, _ *rig.Instance) error {
		time.AfterFunc(stall, w.mailGate.shut())
		return nil
	}},
	{"model stalled", func(_ context.Context, w *world, _ *rig.Instance) error {
		time.AfterFunc(stall, w.modelGate.shut())
		return nil
	}},
}

// saboteur inflicts the faults one at a time, in rounds that each have all of them in a new order.
func (w *world) saboteur() func(context.Context) error {
	dice := w.dice(-1)
	var round []int
	return func(ctx context.Context) error {
		if len(round) == 0 {
			round = dice.Perm(len(faults))
		}
		f := faults[round[0]]
		round = round[1:]
		w.tally.add("fault: " + f.name)
		if err := f.inflict(ctx, w, w.instances[dice.IntN(2)]); err != nil {
			return fmt.Errorf("%s: %w", f.name, err)
		}
		return nil
	}
}
