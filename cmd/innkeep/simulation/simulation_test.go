package simulation

import (
	"context"
	"errors"
	"flag"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"innkeep/cmd/innkeep/rig"
)

var (
	people = flag.Int("people", 48, "how many guests and staff take part")
	seed   = flag.Uint64("seed", 1, "what settles their scripts and the order of the faults")
)

const (
	atOnce         = 12
	peoplePerFault = 6
)

func TestMain(m *testing.M) { rig.Main(m) }

// play has people follow their scripts, and calls sabotage as they keep arriving.
func (w *world) play(people int, sabotage func(context.Context) error) error {
	homes := min(rig.HomesPerCity, people/4)
	operators := []rig.Operator{w.newOperator("azahar", homes), w.newOperator("romero", homes)}
	group, ctx := errgroup.WithContext(w.t.Context())
	group.SetLimit(atOnce)
	var err error
	for n := 0; n < people && err == nil && ctx.Err() == nil; n++ {
		p := w.newPerson(ctx, n, operators[n/len(scripts)%len(operators)], homes)
		group.Go(func() error {
			scripts[n%len(scripts)](p)
			return p.err
		})
		if (n+1)%peoplePerFault == 0 {
			err = sabotage(w.t.Context())
		}
	}
	return errors.Join(group.Wait(), err)
}

func TestFaults(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.blackout(min(*people/12*2, 20))
	w.check(w.play(*people, w.saboteur()))
	w.awaitUnanswered(0)
	w.finishJobs()
	for _, instance := range w.instances {
		for line := range strings.Lines(instance.Log()) {
			if strings.Contains(line, " status=500 ") {
				t.Log("an answer of 500:", line)
			}
		}
		for _, private := range []string{"Haddad", "dishwasher", ".example", "DATA RACE", "panic"} {
			if before, after, found := strings.Cut(instance.Log(), private); found {
				t.Errorf("a log holds %q:\n%s%[1]s%[3]s", private, before[strings.LastIndex(before, "\n")+1:], after[:min(len(after), 3000)])
			}
		}
	}
	t.Logf("seed %d, %d people:%s", w.seed, *people, &w.tally)
	for _, r := range rules {
		if found := w.breaches(r, ""); len(found) > 0 {
			t.Errorf("untrue that %s: %v", r.name, found)
		}
		if len(w.breaches(r, r.damage)) == 0 {
			t.Errorf("this run could not have shown it untrue that %s", r.name)
		}
	}
}

func TestRemovingAGuardIsNoticed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.DB.MustExec(`DROP INDEX message_is_received_once`)
	err := w.play(24, func(context.Context) error { return nil })
	w.awaitUnanswered(0)
	if !errors.Is(err, errAnswersDiffer) && len(w.breaches(answeredOnce, "")) == 0 {
		t.Errorf("messages were repeated with nothing to stop them, and the run found no fault (%v)%s", err, &w.tally)
	}
}
