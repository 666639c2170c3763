package jobs

import (
	"context"
	"fmt"
	"time"

	"innkeep/internal/postgres"
)

// Backlog counts the jobs that are not finished with.
type Backlog struct {
	Due     int // running, or waiting only for a worker
	Failing int // to be tried again later
}

// CountBacklog returns the backlog of all instances at now.
func CountBacklog(ctx context.Context, db postgres.Handle, now time.Time) (Backlog, error) {
	var backlog Backlog
	err := db.GetContext(ctx, &backlog, `
		SELECT count(*) FILTER (WHERE scheduled_at <= $1) AS due,
		       count(*) FILTER (WHERE scheduled_at > $1 AND cardinality(errors) > 0) AS failing
		FROM river_job WHERE state IN ('available', 'running', 'retryable', 'scheduled')`, now)
	if err != nil {
		return Backlog{}, fmt.Errorf("count jobs: %w", err)
	}
	return backlog, nil
}
