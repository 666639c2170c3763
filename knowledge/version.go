package knowledge

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/knowledge/markup"
)

// versionsKept is how far back a manual's history goes.
const versionsKept = 500

// Version is one save of a manual.
type Version struct {
	Number  int       `db:"number"`
	Summary string    `db:"summary"`
	Author  string    `db:"author"` // a user's name, or another actor such as "api"
	At      time.Time `db:"at"`
}

const contentsFormat = 1

// contents is a version as it is stored.
type contents struct {
	Format   int     `json:"format"`
	Sections []Draft `json:"sections"`
}

func keepVersion(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual int64, summary string, drafts []Draft) error {
	stored, err := json.Marshal(contents{Format: contentsFormat, Sections: drafts})
	if err != nil {
		return err
	}
	photos := pq.StringArray{}
	for _, draft := range drafts {
		photos = append(photos, markup.Photos(draft.Body)...)
	}
	var number int
	err = tx.GetContext(ctx, &number, `
		WITH next AS (SELECT coalesce(max(number), 0) + 1 AS number FROM manual_versions WHERE operator_id = $1 AND manual_id = $2),
		old AS (DELETE FROM manual_versions v USING next WHERE operator_id = $1 AND manual_id = $2 AND v.number <= next.number - $7)
		INSERT INTO manual_versions (operator_id, property_id, number, summary, actor, at, contents, photos)
		SELECT $1, nullif($2, 0), number, $3, $4, $5, $6, $8 FROM next RETURNING number`,
		by.Operator, manual, summary, by.Actor, by.At, string(stored), versionsKept, photos)
	if err != nil {
		return fmt.Errorf("keep a version of the manual: %w", err)
	}
	return audit.Record(ctx, tx, by, "manual.saved", fmt.Sprintf("manual:%d", manual), fmt.Sprintf("version %d", number))
}

// Versions lists a manual's history, newest first.
func Versions(ctx context.Context, db postgres.Handle, operator, manual int64) ([]Version, error) {
	var versions []Version
	err := db.SelectContext(ctx, &versions, `
		SELECT v.number, v.summary, coalesce(u.name, v.actor) AS author, v.at
		FROM manual_versions v LEFT JOIN users u ON u.operator_id = v.operator_id AND v.actor = 'user:' || u.id
		WHERE v.operator_id = $1 AND v.manual_id = $2 ORDER BY v.number DESC`, operator, manual)
	return versions, err
}

// AsOf returns a manual as one version left it.
func AsOf(ctx context.Context, db postgres.Handle, operator, manual int64, number int) ([]Draft, error) {
	var stored []byte
	err := db.GetContext(ctx, &stored, `
		SELECT contents FROM manual_versions WHERE operator_id = $1 AND manual_id = $2 AND number = $3::bigint`, operator, manual, number)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, problem.NotFound("the manual has no version %d", number)
	} else if err != nil {
		return nil, err
	}
	var version contents
	if err := json.Unmarshal(stored, &version); err != nil {
		return nil, err
	}
	if version.Format != contentsFormat {
		return nil, problem.Conflict("version %d was saved by a newer Innkeep", number)
	}
	return version.Sections, nil
}

// Restore brings an earlier version back as a new one, so that restoring can be undone too.
func Restore(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual int64, number int) error {
	drafts, err := AsOf(ctx, tx, by.Operator, manual, number)
	if err != nil {
		return err
	}
	_, err = Replace(ctx, tx, by, manual, drafts, fmt.Sprintf("Restored version %d", number))
	return err
}
