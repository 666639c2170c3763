package bench

import (
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

func BenchmarkTurnAgainstBareSQL(b *testing.B) {
	p := bookedPortfolio(b, 1000)
	turn, bare := alternately(9, repeated(200, p.firstTurn), floor(b, p.Rig, 1, 500))
	reportRatio(b, 4, turn, bare)
}

func BenchmarkTurnsPerSecond(b *testing.B) {
	const guests, turnsEach = 8, 250
	p := bookedPortfolio(b, 1000)
	crowd := func() time.Duration { return timed(func() { p.crowd(guests, turnsEach) }) / turnsEach }
	turn, bare := alternately(5, crowd, floor(b, p.Rig, guests, turnsEach))
	report(b, "turns/s", guests/turn.Seconds())
	report(b, "bare-turns/s", guests/bare.Seconds())
}

// crowd has guests search at once, each without a pause.
func (p *portfolio) crowd(guests, turnsEach int) {
	group, ctx := errgroup.WithContext(p.b.Context())
	for range guests {
		guest := p.guest()
		group.Go(func() (err error) {
			for i := 0; i < turnsEach && err == nil; i++ {
				err = p.search(ctx, guest)
			}
			return err
		})
	}
	check(p.b, group.Wait())
}
