package jobs

import (
	"time"

	"github.com/riverqueue/river/rivertype"

	"innkeep/internal/clock"
)

// A failed job waits a second, then twice as long each time up to half an
// hour. Unless its arguments set fewer attempts, it is tried for four days.
const (
	maxAttempts = 200
	longestWait = 30 * time.Minute
)

// programTime gives River the program's clock, and times retries by it.
type programTime struct{ *clock.Clock }

func (t programTime) NowOrNil() *time.Time { return new(t.Now()) }

func (t programTime) NextRetry(job *rivertype.JobRow) time.Time {
	doublings := min(len(job.Errors), 20) // well past longestWait, and short of overflow
	return t.Now().Add(min(time.Second<<doublings, longestWait))
}
