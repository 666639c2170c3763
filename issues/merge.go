package issues

import (
	"context"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues/alerts"
)

// Merge closes an issue as a duplicate of another at the same home. The other takes its timeline,
// photos, guests, cost and blocked nights, the higher urgency, and its visit if it has none to come.
func Merge(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, duplicateRef, keptRef string) error {
	duplicate, err := lockIssue(ctx, tx, by.Operator, duplicateRef)
	if err != nil {
		return err
	}
	kept, err := lockIssue(ctx, tx, by.Operator, keptRef)
	switch {
	case err != nil:
		return err
	case kept.ID == duplicate.ID:
		return problem.Invalid("an issue cannot be merged into itself")
	case kept.PropertyID != duplicate.PropertyID && duplicate.PropertyID != 0:
		return problem.Invalid("%s is at another home", kept.Ref)
	case kept.Status == Resolved:
		return problem.Conflict("%s is resolved; reopen it first", kept.Ref)
	}
	if kept.VisitAt != nil && kept.VisitAt.After(by.At) {
		if err := dropVisits(ctx, tx, by, duplicate); err != nil {
			return err
		}
	}
	if err := absorb(ctx, tx, by, duplicate, kept); err != nil {
		return err
	}
	if err := alerts.Settle(ctx, tx, by, duplicate.Subject()); err != nil {
		return err
	}
	if err := record(ctx, tx, by, duplicate, Entry{Kind: KindChange, Text: "merged it into " + kept.Ref}); err != nil {
		return err
	}
	return record(ctx, tx, by, kept, Entry{Kind: KindChange, Text: "merged " + duplicate.Ref + " into it"})
}

// absorb moves what a duplicate has to the kept issue, and points the duplicate, and any that were
// merged into it, there.
func absorb(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, duplicate, kept Issue) error {
	for _, finding := range duplicate.Gist.Findings {
		if !slices.Contains(kept.Gist.Findings, finding) {
			kept.Gist.Findings = append(kept.Gist.Findings, finding)
		}
	}
	if duplicate.Urgency.above(kept.Urgency) {
		kept.Urgency = duplicate.Urgency
	}
	_, err := tx.ExecContext(ctx, `
		WITH entries AS (UPDATE issue_entries SET issue_id = $3 WHERE operator_id = $1 AND issue_id = $2 AND kind <> 'change'),
			photos AS (UPDATE issue_photos SET issue_id = $3 WHERE operator_id = $1 AND issue_id = $2),
			visits AS (UPDATE visits SET issue_id = $3 WHERE operator_id = $1 AND issue_id = $2),
			blocks AS (UPDATE calendar_entries SET origin = $9 WHERE operator_id = $1 AND property_id = $10 AND origin = $8),
			closed AS (
				UPDATE issues SET merged_into = $3, status = 'resolved', resolved_at = coalesce(resolved_at, $4), cost = NULL, version = version + 1
				WHERE operator_id = $1 AND $2 IN (id, merged_into))
		UPDATE issues SET gist = $5, urgency = $6, cost = nullif($7::bigint, 0), respond_by = least(respond_by, $11), version = version + 1
		WHERE operator_id = $1 AND id = $3`, by.Operator, duplicate.ID, kept.ID, by.At, kept.Gist, kept.Urgency, kept.Cost+duplicate.Cost,
		duplicate.Subject(), kept.Subject(), kept.PropertyID, duplicate.RespondBy)
	if err != nil {
		return fmt.Errorf("merge issues: %w", err)
	}
	return nil
}
