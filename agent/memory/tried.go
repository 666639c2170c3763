package memory

import (
	"context"

	"innkeep/internal/postgres"
)

// Tried reports whether anyone has written in an operator's chat.
func Tried(ctx context.Context, db postgres.Handle, operator int64) (tried bool, err error) {
	err = db.GetContext(ctx, &tried, `SELECT EXISTS (SELECT FROM messages WHERE operator_id = $1)`, operator)
	return tried, err
}
