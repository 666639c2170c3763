package channels

import (
	"testing"

	"github.com/riverqueue/river"

	"innkeep/internal/jobs/jobstest"
)

// RunDue does the chore and every job that is due, as a running instance would.
func (p *Poller) RunDue(t testing.TB) {
	t.Helper()
	if err := p.tick(t.Context()); err != nil {
		t.Fatal(err)
	}
	jobstest.Run(t, p.db, p.clock.Now(), river.WorkFunc(p.work))
	jobstest.Run[alertJob](t, p.db, p.clock.Now(), &alerter{db: p.db, clock: p.clock, baseURL: "https://inn.example"})
}
