package imports

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Draft is an uploaded file that waits while a person looks at its preview.
type Draft struct {
	ID      int64  `db:"id"`
	Kind    Kind   `db:"kind"`
	Name    string `db:"name"`
	Content []byte `db:"content"`
}

// SaveDraft stores a file in place of any of its kind that the same person left, and returns its id.
func SaveDraft(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, d Draft) (id int64, err error) {
	if d.Kind != Properties && d.Kind != Reservations {
		return 0, problem.Invalid("say whether the file lists homes or reservations")
	}
	if err := tx.GetContext(ctx, &id, `
		WITH left_behind AS (DELETE FROM import_drafts WHERE operator_id = $1 AND actor = $2 AND kind = $3)
		INSERT INTO import_drafts (operator_id, actor, kind, name, content, created_at) VALUES ($1, $2, $3, left($4, 200), $5, $6) RETURNING id`,
		by.Operator, by.Actor, d.Kind, strings.ToValidUTF8(strings.ReplaceAll(d.Name, "\x00", ""), ""), d.Content, by.At); err != nil {
		return 0, fmt.Errorf("save draft: %w", err)
	}
	return id, nil
}

// DraftByID returns a waiting file.
func DraftByID(ctx context.Context, db postgres.Handle, operator, id int64) (d Draft, err error) {
	err = db.GetContext(ctx, &d, `SELECT id, kind, name, content FROM import_drafts WHERE operator_id = $1 AND id = $2`, operator, id)
	if errors.Is(err, sql.ErrNoRows) {
		return d, problem.NotFound("that file has been imported or is no longer kept; upload it again")
	}
	return d, err
}

// DiscardDraft deletes a waiting file.
func DiscardDraft(ctx context.Context, db postgres.Handle, operator, id int64) error {
	_, err := db.ExecContext(ctx, `DELETE FROM import_drafts WHERE operator_id = $1 AND id = $2`, operator, id)
	return err
}

// PurgeDrafts deletes the files that have waited for a day, since they hold guests' details.
func PurgeDrafts(ctx context.Context, db postgres.Handle, now time.Time) error {
	_, err := db.ExecContext(ctx, `DELETE FROM import_drafts WHERE created_at < $1`, now.Add(-24*time.Hour))
	return err
}

// Preview reports what [Run] would do, and changes nothing. A file's faults are in the report, not an error.
func Preview(ctx context.Context, db *sqlx.DB, by audit.Stamp, job Job) (report *Report, err error) {
	errRollBack := errors.New("only a preview")
	err = postgres.InTx(ctx, db, func(tx *sqlx.Tx) (err error) {
		if report, err = Run(ctx, tx, by, job); err != nil && (report == nil || len(report.Faults) == 0) {
			return err
		}
		return errRollBack
	})
	if !errors.Is(err, errRollBack) {
		return nil, err
	}
	return report, nil
}
