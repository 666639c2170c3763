// Package mailtest lets a test read the mail that it caused.
package mailtest

import (
	"encoding/json"
	"testing"

	"innkeep/internal/mail"
	"innkeep/internal/postgres"
)

// Queued returns the messages waiting in the outbox, oldest first.
func Queued(tb testing.TB, db postgres.Handle) []mail.Message {
	tb.Helper()
	var documents [][]byte
	if err := db.SelectContext(tb.Context(), &documents, `SELECT message FROM outbox ORDER BY id`); err != nil {
		tb.Fatalf("read the outbox: %v", err)
	}
	messages := make([]mail.Message, len(documents))
	for i, document := range documents {
		if err := json.Unmarshal(document, &messages[i]); err != nil {
			tb.Fatalf("read the outbox: %v", err)
		}
	}
	return messages
}
