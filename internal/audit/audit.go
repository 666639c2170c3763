// Package audit keeps the log of who changed what. An entry is written in the
// transaction that makes the change, so the log holds exactly what happened.
package audit

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/postgres"
)

// Stamp says for which operator a change is made, by whom, and when by the program's clock.
type Stamp struct {
	Operator int64
	Actor    string // such as "user:7", "conversation:12", "api" or "system"
	At       time.Time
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

// Filter narrows the log. Its zero fields narrow nothing.
type Filter struct {
	Subject string
	Before  int64 // only entries older than the one with this id
}

// List returns at most limit entries, newest first.
func List(ctx context.Context, db postgres.Handle, operator int64, filter Filter, limit int) ([]Entry, error) {
	var entries []Entry
	err := db.SelectContext(ctx, &entries, `
		SELECT id, at, actor, action, subject, detail FROM audit_log
		WHERE operator_id = $1 AND ($2 = '' OR subject = $2) AND ($3::bigint = 0 OR id < $3)
		ORDER BY id DESC LIMIT $4`, operator, filter.Subject, filter.Before, limit)
	return entries, err
}
