package issues

import (
	"context"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/money"
	"innkeep/internal/problem"
	"innkeep/issues/alerts"
)

// AnyVersion lets [Amend] change an issue whatever has happened to it.
const AnyVersion = 0

// Amend changes an issue's triage, unless somebody has changed it since the version that the
// caller saw. Giving an open issue to someone makes it assigned, and taking it back makes it open.
func Amend(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref string, version int, edit func(*Triage)) (Issue, error) {
	before, err := lockIssue(ctx, tx, by.Operator, ref)
	if err != nil {
		return before, err
	}
	t := before.Triage
	edit(&t)
	if t == before.Triage {
		return before, nil
	}
	if version != AnyVersion && version != before.Version {
		return before, problem.Conflict("somebody changed %s meanwhile, so your change was not saved; look at it again", ref)
	}
	t.followAssignment(before.Triage)
	if err := t.check(ctx, tx, by.Operator, before); err != nil {
		return before, err
	}
	_, err = tx.ExecContext(ctx, `
		UPDATE issues SET title = $3, category = $4, urgency = $5, status = $6, assignee_id = nullif($7::bigint, 0), contractor = $8,
			cost = nullif($9::bigint, 0), resolved_at = CASE WHEN $6 = 'resolved' THEN coalesce(resolved_at, $10) END,
			respond_by = respond_by + $11 * interval '1 second', version = version + 1
		WHERE operator_id = $1 AND id = $2`, by.Operator, before.ID, t.Title, t.Category, t.Urgency, t.Status, t.AssigneeID, t.Contractor,
		t.Cost, by.At, (t.Urgency.Target() - before.Urgency.Target()).Seconds())
	if err != nil {
		return before, fmt.Errorf("amend an issue: %w", err)
	}
	if err := followUp(ctx, tx, by, before, t); err != nil {
		return before, err
	}
	after, err := ByID(ctx, tx, by.Operator, before.ID)
	if err != nil {
		return before, err
	}
	return after, record(ctx, tx, by, after, Entry{Kind: KindChange, Text: describe(before, after)})
}

// followUp does what a change of triage implies.
func followUp(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, before Issue, t Triage) error {
	if t.Status == Resolved && before.Status != Resolved {
		if err := dropVisits(ctx, tx, by, before); err != nil {
			return err
		}
	}
	if t.Status != Open && (t.Status != before.Status || !t.sameHands(before.Triage)) {
		return respond(ctx, tx, by, before)
	}
	return nil
}

// respond notes that a person has taken the issue on, which ends its alerts.
func respond(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, issue Issue) error {
	_, err := tx.ExecContext(ctx, `UPDATE issues SET responded_at = coalesce(responded_at, $3) WHERE operator_id = $1 AND id = $2`,
		by.Operator, issue.ID, by.At)
	if err != nil {
		return fmt.Errorf("note a response: %w", err)
	}
	return alerts.Settle(ctx, tx, by, issue.Subject())
}

// describe says what changed, as the end of a sentence that starts with who changed it.
func describe(before, after Issue) string {
	var parts []string
	add := func(changed bool, what string) {
		if changed {
			parts = append(parts, what)
		}
	}
	handed := !after.sameHands(before.Triage)
	add(handed && after.taken(), "assigned it to "+after.Handler())
	add(handed && !after.taken(), "left it unassigned")
	add(after.Status != before.Status && (!handed || after.Status == InProgress || after.Status == Resolved), "marked it "+after.Status.Words())
	add(after.Urgency != before.Urgency, "set the urgency to "+string(after.Urgency))
	add(after.Category != before.Category, "set the category to "+string(after.Category))
	add(after.Title != before.Title, "changed the title")
	add(after.Cost != before.Cost, "set the cost to "+money.Amount{Minor: after.Cost, Currency: after.Currency}.String())
	return strings.Join(parts, ", ")
}
