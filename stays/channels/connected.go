package channels

import (
	"context"

	"innkeep/internal/postgres"
)

// Connected reports whether any of an operator's homes follows a feed.
func Connected(ctx context.Context, db postgres.Handle, operator int64) (connected bool, err error) {
	err = db.GetContext(ctx, &connected, `SELECT EXISTS (SELECT FROM feeds WHERE operator_id = $1)`, operator)
	return connected, err
}
