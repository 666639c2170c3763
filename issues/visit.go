package issues

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
)

// NoteVisit records what was done about an issue's visit, such as "booked a visit for Friday".
// An issue that nobody has goes to the visitor, if there is one. Its alerts go on: a guest who
// books a slot does not show that anyone has read the report.
func NoteVisit(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id, visitor int64, what string) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE issues SET assignee_id = $3, status = 'assigned', version = version + 1
		WHERE operator_id = $1 AND id = $2 AND $3::bigint <> 0 AND status = 'open' AND assignee_id IS NULL AND contractor = ''`,
		by.Operator, id, visitor)
	if err != nil {
		return fmt.Errorf("assign an issue to its visitor: %w", err)
	}
	issue, err := ByID(ctx, tx, by.Operator, id)
	if err != nil {
		return err
	}
	if audit.ByTeam(by.Actor) {
		if err := respond(ctx, tx, by, issue); err != nil {
			return err
		}
	}
	return record(ctx, tx, by, issue, Entry{Kind: KindChange, Text: what})
}

// VisitDropped is the job that tells whoever was to make a visit that its issue no longer needs it.
type VisitDropped struct {
	Operator int64  `json:"operator"`
	Visit    int64  `json:"visit"`
	Actor    string `json:"actor"`
}

// Kind names the job.
func (VisitDropped) Kind() string { return "visit_dropped" }

// dropVisits frees the slots of an issue that needs no more visits.
func dropVisits(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, issue Issue) error {
	var dropped []int64
	err := tx.SelectContext(ctx, &dropped, `
		UPDATE visits SET cancelled = true, version = version + 1
		WHERE operator_id = $1 AND issue_id = $2 AND starts_at > $3 AND NOT cancelled RETURNING id`,
		by.Operator, issue.ID, by.At)
	if err != nil {
		return fmt.Errorf("cancel an issue's visits: %w", err)
	}
	for _, id := range dropped {
		if err := jobs.Enqueue(ctx, tx, VisitDropped{Operator: by.Operator, Visit: id, Actor: by.Actor}); err != nil {
			return err
		}
	}
	return nil
}
