// Package audit keeps the log of who changed what. An entry is written in the
// transaction that makes the change, so the log holds exactly what happened.
package audit

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
)

// Stamp says for which operator a change is made, by whom, and when by the program's clock.
type Stamp struct {
	Operator int64
	Actor    string // such as "user:7", "conversation:12", "token:3" or [System]
	At       time.Time
}

// System is the actor of what Innkeep does by itself.
const System = "system"

// ByTeam reports whether an actor works for the operator: a user, or an API token.
func ByTeam(actor string) bool {
	return strings.HasPrefix(actor, "user:") || strings.HasPrefix(actor, "token:")
}

// Entry is one change.
type Entry struct {
	ID      int64     `db:"id"`
	At      time.Time `db:"at"`
	Actor   string    `db:"actor"`
	Action  string    `db:"action"`  // such as "reservation.cancelled"
	Subject string    `db:"subject"` // such as "reservation:K7QM4XWD"
	Detail  string    `db:"detail"`
}

// Record logs a change. Keep secrets and guests' details out of it: the log outlives erasure.
func Record(ctx context.Context, tx *sqlx.Tx, by Stamp, action, subject, detail string) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO audit_log (operator_id, at, actor, action, subject, detail) VALUES ($1, $2, $3, $4, $5, $6)`,
		by.Operator, by.At, by.Actor, action, subject, detail)
	if err != nil {
		return fmt.Errorf("audit %s: %w", action, err)
	}
	return nil
}

// RecordAll is [Record] for many changes in one statement. It reads each entry's action, subject and detail.
func RecordAll(ctx context.Context, tx *sqlx.Tx, by Stamp, entries []Entry) error {
	if len(entries) == 0 {
		return nil
	}
	var actions, subjects, details pq.StringArray
	for _, entry := range entries {
		actions = append(actions, entry.Action)
		subjects = append(subjects, entry.Subject)
		details = append(details, entry.Detail)
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO audit_log (operator_id, at, actor, action, subject, detail)
		SELECT $1, $2, $3, * FROM unnest($4::text[], $5::text[], $6::text[])`,
		by.Operator, by.At, by.Actor, actions, subjects, details)
	if err != nil {
		return fmt.Errorf("audit %d changes: %w", len(entries), err)
	}
	return nil
}
