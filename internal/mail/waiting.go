package mail

import (
	"context"
	"encoding/json"

	"innkeep/internal/postgres"
)

// Waiting returns what has yet to be sent to an address, oldest first.
func Waiting(ctx context.Context, db postgres.Handle, operator int64, address string) ([]Message, error) {
	var documents [][]byte
	err := db.SelectContext(ctx, &documents, `SELECT message FROM outbox WHERE operator_id = $1 AND recipient = $2 ORDER BY id`, operator, address)
	messages := make([]Message, len(documents))
	for i := 0; err == nil && i < len(documents); i++ {
		err = json.Unmarshal(documents[i], &messages[i])
	}
	return messages, err
}
