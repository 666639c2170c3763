package bench

import (
	"slices"
	"testing"
	"time"
)

// A measure does something once and returns how long the part of interest took.
type measure func() time.Duration

func timed(do func()) time.Duration {
	started := time.Now()
	do()
	return time.Since(started)
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// repeated returns a measure of the median of n runs.
func repeated(n int, m measure) measure {
	return func() time.Duration {
		times := make([]time.Duration, n)
		for i := range times {
			times[i] = m()
		}
		return median(times)
	}
}

// alternately returns the median of each measure, taken in turn so that noise falls on both alike.
func alternately(rounds int, one, other measure) (time.Duration, time.Duration) {
	ones, others := make([]time.Duration, rounds), make([]time.Duration, rounds)
	for i := range rounds {
		ones[i], others[i] = one(), other()
	}
	return median(ones), median(others)
}

func reportRatio(b *testing.B, atMost float64, took, base time.Duration) {
	b.Helper()
	report(b, "ms", took.Seconds()*1e3)
	report(b, "base-ms", base.Seconds()*1e3)
	reportAtMost(b, "ratio", float64(took)/float64(base), atMost)
}

func reportAtMost(b *testing.B, unit string, value, atMost float64) {
	b.Helper()
	report(b, unit, value)
	if value > atMost {
		b.Errorf("%.2f %s, want at most %g", value, unit, atMost)
	}
}

// report also logs the figure, because a benchmark that fails prints no metrics.
func report(b *testing.B, unit string, value float64) {
	b.Helper()
	b.ReportMetric(0, "ns/op") // It would be the time of the set-up.
	b.ReportMetric(value, unit)
	b.Cleanup(func() {
		if b.Failed() {
			b.Logf("%.2f %s", value, unit)
		}
	})
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
