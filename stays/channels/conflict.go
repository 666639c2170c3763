package channels

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
)

// Conflict is a run of nights that two parties have been promised. The holder has them on the calendar.
// A code is that of the party's reservation, or empty if it has none.
type Conflict struct {
	stays.Nights
	ID           string    `db:"id"            json:"id"`
	PropertyID   int64     `db:"property_id"   json:"property_id"`
	PropertySlug string    `db:"property_slug" json:"-"`
	PropertyName string    `db:"property_name" json:"-"`
	Holder       string    `db:"holder"        json:"holder"`
	HolderCode   string    `db:"holder_code"   json:"holder_code"`
	Claimant     string    `db:"claimant"      json:"claimant"`
	ClaimantCode string    `db:"claimant_code" json:"claimant_code"`
	FoundAt      time.Time `db:"found_at"      json:"found_at"`
}

const maxConflictsListed = 500

// Conflicts returns the soonest conflicts that nobody has dismissed, at some homes or, given none, at all.
func Conflicts(ctx context.Context, db postgres.Handle, operator int64, homes ...int64) ([]Conflict, error) {
	return selectConflicts(ctx, db, operator, `AND ($2::bigint[] IS NULL OR c.property_id = ANY($2))`, pq.Int64Array(homes))
}

// selectConflicts leaves out a conflict that a cancellation has ended, although its row may last another minute.
func selectConflicts(ctx context.Context, db postgres.Handle, operator int64, and string, args ...any) ([]Conflict, error) {
	var found []Conflict
	err := db.SelectContext(ctx, &found, fmt.Sprintf(`
		SELECT c.id, c.property_id, p.slug AS property_slug, p.name AS property_name, c.check_in, c.check_out,
			holder, holder_code, claimant, claimant_code, found_at
		FROM calendar_conflicts c JOIN properties p ON (p.operator_id, p.id) = (c.operator_id, c.property_id)
		WHERE c.operator_id = $1 AND NOT dismissed %s AND NOT EXISTS (
			SELECT FROM reservations r WHERE r.operator_id = $1 AND r.code IN (holder_code, claimant_code)
				AND (r.status = 'cancelled' OR r.check_in >= c.check_out OR r.check_out <= c.check_in))
		ORDER BY c.check_in, c.id LIMIT %d`, and, maxConflictsListed), append([]any{operator}, args...)...)
	if err != nil {
		return nil, fmt.Errorf("read conflicts: %w", err)
	}
	return found, nil
}

// Dismiss hides a conflict that a person has looked into. If its nights change it is a new conflict.
func Dismiss(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id string) error {
	found, err := selectConflicts(ctx, tx, by.Operator, `AND c.id = $2`, storable(id, 100))
	if err != nil {
		return err
	}
	if len(found) == 0 {
		return problem.NotFound("there is no such conflict")
	}
	if _, err := tx.ExecContext(ctx, `UPDATE calendar_conflicts SET dismissed = true WHERE operator_id = $1 AND id = $2`, by.Operator, id); err != nil {
		return err
	}
	return audit.Record(ctx, tx, by, "conflict.dismissed", stays.PropertySubject(found[0].PropertySlug), found[0].String())
}

// saveConflicts replaces the conflicts of some homes, and has staff alerted to new ones.
func saveConflicts(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, homes []int64, conflicts []Conflict) error {
	ids := make(pq.StringArray, len(conflicts))
	for i, c := range conflicts {
		ids[i] = c.ID
	}
	if _, err := tx.ExecContext(ctx, `
		DELETE FROM calendar_conflicts WHERE operator_id = $1 AND property_id = ANY($2) AND id NOT IN (SELECT unnest($3::text[]))`,
		by.Operator, pq.Int64Array(homes), ids); err != nil {
		return fmt.Errorf("clear conflicts: %w", err)
	}
	const columns = `id, property_id, check_in, check_out, holder, holder_code, claimant, claimant_code, found_at`
	added, err := inBatches[string](ctx, tx, conflicts, `
		INSERT INTO calendar_conflicts (operator_id, `+columns+`)
		SELECT $2, `+columns+` FROM json_populate_recordset(NULL::calendar_conflicts, $1) ON CONFLICT DO NOTHING RETURNING id`, by.Operator)
	if err != nil || len(added) == 0 {
		return err
	}
	return jobs.Enqueue(ctx, tx, alertJob{by.Operator})
}
