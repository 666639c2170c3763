// Package postgres connects Innkeep to its one database: it opens the pool,
// applies the migrations and runs transactions. It knows no table of its own.
package postgres

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
	"github.com/lib/pq/pqerror"
)

// Handle is what *sqlx.DB and *sqlx.Tx share. A function that only reads takes
// a Handle, so its caller decides whether it sees a transaction's own writes.
type Handle interface {
	sqlx.ExtContext
	GetContext(ctx context.Context, dest any, query string, args ...any) error
	SelectContext(ctx context.Context, dest any, query string, args ...any) error
}

// InTx runs work in one transaction. It commits if work returns nil, and rolls
// back if work fails or panics. Work's error is returned as it is.
func InTx(ctx context.Context, db *sqlx.DB, work func(tx *sqlx.Tx) error) error {
	tx, err := db.BeginTxx(ctx, nil)
	if err != nil {
		return fmt.Errorf("begin transaction: %w", err)
	}
	defer tx.Rollback() //nolint:errcheck // After a commit it has nothing to do.
	if err := work(tx); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return fmt.Errorf("commit: %w", err)
	}
	return nil
}

// Violates reports whether err is the database refusing a row under the named
// constraint or unique index. The transaction that met it is spoiled.
func Violates(err error, constraint string) bool {
	refusal := pq.As(err)
	return refusal != nil && refusal.Code.Class() == pqerror.ClassIntegrityConstraintViolation && refusal.Constraint == constraint
}
