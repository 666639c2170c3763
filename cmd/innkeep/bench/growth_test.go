package bench

import (
	"testing"
)

// BenchmarkTenTimes measures what ten times as much costs.
func BenchmarkTenTimes(b *testing.B) {
	b.Run("homes", func(b *testing.B) {
		large, small := bookedPortfolio(b, 1000), bookedPortfolio(b, 100)
		took, base := alternately(500, large.firstTurn, small.firstTurn)
		reportRatio(b, 1.5, took, base)
	})
	b.Run("conversation", func(b *testing.B) {
		p := bookedPortfolio(b, 100)
		long, short := p.nextTurn(p.guest()), p.nextTurn(p.guest())
		repeated(400, long)()
		repeated(30, short)()
		took, base := alternately(21, long, short)
		reportRatio(b, 1.5, took, base)
	})
	b.Run("import", func(b *testing.B) {
		large, small := newPortfolio(b, 1000), newPortfolio(b, 100)
		reportRatio(b, 12, large.importStays(0, staysPerHome), small.importStays(0, staysPerHome))
	})
}
