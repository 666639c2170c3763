// Package mail sends plain-text mail through an outbox. A message is stored in
// the transaction that caused it, tried until the mail server takes or rejects
// it, and deleted once it has left.
package mail

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/jobs"
)

// Message is one mail to one person. The sender's address is the host's.
type Message struct {
	To          string       `json:"to"`
	FromName    string       `json:"from_name,omitempty"`
	ReplyTo     string       `json:"reply_to,omitempty"`
	Subject     string       `json:"subject"`
	Text        string       `json:"text"`
	Unsubscribe string       `json:"unsubscribe,omitempty"` // a URL that also takes a one-click POST
	Attachments []Attachment `json:"attachments,omitempty"`
}

// Attachment is a file sent with a message.
type Attachment struct {
	Name        string `json:"name"`
	ContentType string `json:"content_type"`
	Data        []byte `json:"data"`
}

// stored is a message as the outbox keeps it.
type stored struct {
	Message
	Version int `json:"version"`
}

const storedVersion = 1

// Enqueue stores a message, to be sent once tx commits. A recipient that is no
// address is problem.Invalid.
func Enqueue(ctx context.Context, tx *sqlx.Tx, operator int64, m Message) error {
	to, err := ParseAddress(m.To)
	if err != nil {
		return err
	}
	m.To, m.FromName, m.Subject = to, oneLine(m.FromName), oneLine(m.Subject)
	m.Text = strings.ReplaceAll(m.Text, "\x00", "")
	document, err := json.Marshal(stored{m, storedVersion})
	if err != nil {
		return fmt.Errorf("encode mail: %w", err)
	}
	job := delivery{Operator: operator}
	err = tx.GetContext(ctx, &job.ID, `
		INSERT INTO outbox (operator_id, recipient, message) VALUES ($1, $2, $3) RETURNING id`,
		operator, to, string(document))
	if err != nil {
		return fmt.Errorf("store mail: %w", err)
	}
	return jobs.Enqueue(ctx, tx, job)
}

// oneLine makes text fit for a header, where a line break would start another.
func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "\x00", "")), " ")
}
