package booking

import (
	"context"
	"time"

	"innkeep/internal/postgres"
)

// Preview returns the terms that [Propose] would offer now, or its obstacle, and records nothing.
func Preview(ctx context.Context, db postgres.Handle, operator int64, ask Ask, now time.Time) (Terms, error) {
	return termsFor(ctx, db, operator, ask, now)
}
