package jobs

import (
	"context"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"innkeep/internal/clock"
)

// A failed job waits a second, then twice as long each time up to half an
// hour. Unless its arguments set fewer attempts, it is tried for four days.
const (
	maxAttempts = 200
	longestWait = 30 * time.Minute
)

// programTime gives River the program's clock.
type programTime struct{ *clock.Clock }

func (t programTime) NowOrNil() *time.Time { return new(t.Now()) }

func (t programTime) NextRetry(job *rivertype.JobRow) time.Time {
	return t.Now().Add(min(time.Second<<min(len(job.Errors), 20), longestWait))
}

// failureLog names a failed job, but never its arguments.
type failureLog struct{ log *slog.Logger }

func (f failureLog) HandleError(ctx context.Context, job *rivertype.JobRow, err error) *river.ErrorHandlerResult {
	f.log.WarnContext(ctx, "job failed", "kind", job.Kind, "job", job.ID, "attempt", job.Attempt, "error", err)
	return nil
}

func (f failureLog) HandlePanic(ctx context.Context, job *rivertype.JobRow, value any, stack string) *river.ErrorHandlerResult {
	f.log.ErrorContext(ctx, "job panicked", "kind", job.Kind, "job", job.ID, "panic", value, "stack", stack)
	return nil
}

// warningsOnly drops River's routine messages.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
