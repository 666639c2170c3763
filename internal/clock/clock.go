// Package clock is the program's one source of the time. Every rule about dates
// and expiry reads it, so that a demo, a replay or a test can start at any instant.
package clock

import (
	"sync/atomic"
	"time"
)

// Clock runs at the speed of the system's clock, at a fixed distance from it.
// It is safe for concurrent use.
type Clock struct {
	offset atomic.Int64
}

// Real returns a clock that agrees with the system's.
func Real() *Clock { return &Clock{} }

// StartingAt returns a clock that reads start now and runs on from there.
func StartingAt(start time.Time) *Clock {
	c := &Clock{}
	c.Advance(time.Until(start))
	return c
}

// Now returns the time in UTC, to the microsecond, which is what PostgreSQL keeps.
func (c *Clock) Now() time.Time {
	return time.Now().Add(time.Duration(c.offset.Load())).UTC().Truncate(time.Microsecond)
}

// Advance moves the clock forward by d.
func (c *Clock) Advance(d time.Duration) { c.offset.Add(int64(d)) }
