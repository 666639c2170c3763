package issues

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/issues/alerts"
)

// escalationGap keeps a guest who writes three times in a minute from raising three alerts.
const escalationGap = 10 * time.Minute

// digitRun matches what could be a door code, which an alert must not carry out of Innkeep.
var digitRun = regexp.MustCompile(`\d(?:[ -]?\d){3,}`)

// Persist records that an issue's fault is not mended, in a guest's words. It reopens the issue
// if need be, and escalates it.
func Persist(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref string, r Report) (Filing, error) {
	if err := checkText("description", r.Text, longestText); err != nil {
		return Filing{}, err
	}
	issue, err := lockIssue(ctx, tx, by.Operator, ref)
	if err != nil {
		return Filing{}, err
	}
	r.Again = true
	return join(ctx, tx, by, candidate{Issue: issue, SameReporter: true}, r, issue.Urgency)
}

// escalate alerts somebody again and has the issue await a response, by its target from now or by an
// earlier one that is still unmet. It never lowers the urgency.
func escalate(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, issue Issue, urgency Urgency, words string) (Issue, alerts.Receipt, error) {
	what := "escalated it"
	switch {
	case issue.Status == Resolved:
		what = "reopened and escalated it"
	case urgency.above(issue.Urgency):
		what = "escalated it to " + string(urgency)
	case issue.Awaited() && issue.EscalatedAt != nil && by.At.Sub(*issue.EscalatedAt) < escalationGap:
		receipt, err := alerts.Expect(ctx, tx, by.Operator, issue.PropertyID, by.At)
		return issue, receipt, err
	}
	if issue.Urgency.above(urgency) {
		urgency = issue.Urgency
	}
	_, err := tx.ExecContext(ctx, `
		UPDATE issues SET urgency = $3, escalations = escalations + 1, escalated_at = $4, version = version + 1,
			status = CASE status WHEN 'resolved' THEN 'open' ELSE status END, resolved_at = NULL, responded_at = NULL,
			respond_by = CASE WHEN responded_at IS NULL THEN least(respond_by, $5) ELSE $5 END
		WHERE operator_id = $1 AND id = $2`, by.Operator, issue.ID, urgency, by.At, by.At.Add(urgency.Target()))
	if err != nil {
		return issue, alerts.Receipt{}, fmt.Errorf("escalate an issue: %w", err)
	}
	if err := record(ctx, tx, by, issue, Entry{Kind: KindChange, Text: what}); err != nil {
		return issue, alerts.Receipt{}, err
	}
	if issue, err = ByID(ctx, tx, by.Operator, issue.ID); err != nil {
		return issue, alerts.Receipt{}, err
	}
	receipt, err := alert(ctx, tx, by, issue, words)
	return issue, receipt, err
}

func alert(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, issue Issue, words string) (alerts.Receipt, error) {
	level, heading := alerts.Routine, "New issue"
	switch {
	case issue.Urgency == Emergency:
		level, heading = alerts.Emergency, "EMERGENCY"
	case issue.Urgency == Urgent && issue.Escalations > 0:
		level, heading = alerts.Urgent, "Urgent, escalated"
	case issue.Urgency == Urgent:
		level, heading = alerts.Urgent, "Urgent"
	case issue.Escalations > 0:
		level, heading = alerts.Waiting, "Escalated"
	}
	home := cmp.Or(issue.PropertyName, "an unknown home")
	return alerts.Raise(ctx, tx, by, alerts.Alert{
		Property: issue.PropertyID, Subject: issue.Subject(), Level: level, Path: issue.Path(),
		Title: fmt.Sprintf("%s: %s at %s: %s", heading, issue.Ref, home, digitRun.ReplaceAllString(issue.Title, "••••")),
		Body:  fmt.Sprintf("Reported at %s:\n\n%s", home, digitRun.ReplaceAllString(words, "••••")),
	})
}
