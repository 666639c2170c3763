package mail

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"innkeep/internal/postgres"
)

const keepFailed = 30 * 24 * time.Hour

// Outbox sums up the mail that has not left, for all operators.
type Outbox struct {
	Waiting   int
	Failed    int
	LastError string `db:"last_error"` // of the newest mail that has met one
}

// ReadOutbox returns the state of the outbox.
func ReadOutbox(ctx context.Context, db postgres.Handle) (Outbox, error) {
	var outbox Outbox
	err := db.GetContext(ctx, &outbox, `
		SELECT count(*) - count(failed_at) AS waiting, count(failed_at) AS failed,
		       coalesce((SELECT last_error FROM outbox WHERE last_error <> '' ORDER BY id DESC LIMIT 1), '') AS last_error
		FROM outbox`)
	if err != nil {
		return Outbox{}, fmt.Errorf("read the outbox: %w", err)
	}
	return outbox, nil
}

// Waiting returns the mail to an address that has not left, oldest first.
func Waiting(ctx context.Context, db postgres.Handle, operator int64, address string) ([]Message, error) {
	var documents [][]byte
	err := db.SelectContext(ctx, &documents,
		`SELECT message FROM outbox WHERE operator_id = $1 AND recipient = $2 ORDER BY id`, operator, address)
	if err != nil {
		return nil, fmt.Errorf("read waiting mail: %w", err)
	}
	messages := make([]Message, len(documents))
	for i, document := range documents {
		if err := json.Unmarshal(document, &messages[i]); err != nil {
			return nil, fmt.Errorf("read waiting mail: %w", err)
		}
	}
	return messages, nil
}

// Forget deletes whatever has yet to be sent to an address.
func Forget(ctx context.Context, db postgres.Handle, operator int64, address string) error {
	_, err := db.ExecContext(ctx, `DELETE FROM outbox WHERE operator_id = $1 AND recipient = $2`, operator, address)
	if err != nil {
		return fmt.Errorf("forget mail: %w", err)
	}
	return nil
}

// Purge deletes mail that was rejected more than 30 days ago.
func Purge(ctx context.Context, db postgres.Handle, now time.Time) error {
	if _, err := db.ExecContext(ctx, `DELETE FROM outbox WHERE failed_at < $1`, now.Add(-keepFailed)); err != nil {
		return fmt.Errorf("purge mail: %w", err)
	}
	return nil
}
