package audit

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
)

// RecordAll is [Record] for many changes in one statement. It reads each entry's action, subject and detail.
func RecordAll(ctx context.Context, tx *sqlx.Tx, by Stamp, entries []Entry) error {
	if len(entries) == 0 {
		return nil
	}
	var actions, subjects, details pq.StringArray
	for _, entry := range entries {
		actions, subjects, details = append(actions, entry.Action), append(subjects, entry.Subject), append(details, entry.Detail)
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
