package issues

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues/alerts"
	"innkeep/issues/fault"
)

// mostOpenByStay keeps one stay from flooding the board. Emergencies are always filed.
const mostOpenByStay = 25

// Outcome says what became of a report.
type Outcome string

// The outcomes.
const (
	Created      Outcome = "created"
	Proposed     Outcome = "proposed"     // it may not be a fault: nothing was written, so ask and file it as Sure
	Deduplicated Outcome = "deduplicated" // it joined an unresolved issue
	Escalated    Outcome = "escalated"    // an emergency, or a fault that is still there or back
)

// Filing is the result of a report.
type Filing struct {
	Outcome  Outcome
	Issue    Issue // zero when Proposed
	Reopened bool
	Receipt  alerts.Receipt
}

// File records a report: as a new issue, or on the one at that home that is the same fault.
func File(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r Report) (Filing, error) {
	if err := checkText("description", r.Text, longestText); err != nil {
		return Filing{}, err
	}
	if r.PropertyID == 0 && r.Hazard == "" {
		return Filing{}, problem.Invalid("choose the home that has the fault")
	}
	reading := fault.Read(r.Text, r.Language)
	r.Again = r.Again || reading.Persists
	triage := r.triage(reading)
	if err := triage.validate(); err != nil {
		return Filing{}, err
	}
	if err := Lock(ctx, tx, by.Operator); err != nil {
		return Filing{}, err
	}
	earlier, found, err := earlierIssue(ctx, tx, by, r, reading)
	switch {
	case err != nil:
		return Filing{}, err
	case found:
		return join(ctx, tx, by, earlier, r, triage.Urgency)
	case !r.Sure && !reading.Complains && triage.Urgency != Emergency:
		return Filing{Outcome: Proposed}, nil
	}
	return create(ctx, tx, by, r, reading, triage)
}

// create files a new issue. Issues are never deleted, so under [Lock] their count gives the next reference.
func create(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r Report, reading fault.Reading, t Triage) (Filing, error) {
	outcome, gist := Created, Gist{Findings: reading.Findings, Keywords: reading.Keywords}
	if r.Hazard != "" {
		outcome, gist = Escalated, Gist{Hazard: r.Hazard}
	}
	var ids []int64
	err := tx.SelectContext(ctx, &ids, `
		INSERT INTO issues (operator_id, ref, property_id, reservation_id, title, category, urgency, gist, model, embedding, reported_at, respond_by)
		SELECT $1, 'ISS-' || (SELECT count(*) + 1 FROM issues WHERE operator_id = $1),
			nullif($2::bigint, 0), nullif($3::bigint, 0), $4, $5, $6, $7, $8, $9, $10, $11
		WHERE $6 = 'emergency' OR (SELECT count(*) FROM issues WHERE operator_id = $1 AND reservation_id = $3 AND status <> 'resolved') < $12
		RETURNING id`, by.Operator, r.PropertyID, r.ReservationID, t.Title, t.Category, t.Urgency, gist,
		r.Meaning.Model, pq.Float32Array(r.Meaning.Vector), by.At, by.At.Add(t.Urgency.Target()), mostOpenByStay)
	if err != nil {
		return Filing{}, fmt.Errorf("file an issue: %w", err)
	}
	if len(ids) == 0 {
		return Filing{}, problem.Conflict("this stay already has %d open issues", mostOpenByStay)
	}
	issue, err := ByID(ctx, tx, by.Operator, ids[0])
	if err != nil {
		return Filing{}, err
	}
	if err := record(ctx, tx, by, issue, Entry{Kind: KindReport, Text: r.Text, ReservationID: r.ReservationID}); err != nil {
		return Filing{}, err
	}
	receipt, err := alert(ctx, tx, by, issue, r.Text)
	return Filing{Outcome: outcome, Issue: issue, Receipt: receipt}, err
}

// join adds a report to an earlier issue, and escalates that if the report shows it to be back,
// unmended or worse than was thought.
func join(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, earlier candidate, r Report, urgency Urgency) (f Filing, err error) {
	f = Filing{Outcome: Deduplicated, Issue: earlier.Issue, Reopened: earlier.Status == Resolved}
	if f.Reopened || r.Hazard != "" || r.Again && earlier.SameReporter {
		f.Outcome = Escalated
	}
	if err := record(ctx, tx, by, f.Issue, Entry{Kind: KindReport, Text: r.Text, ReservationID: r.ReservationID}); err != nil {
		return f, err
	}
	// A second reporter's "still" escalates the issue too, but is news to them, so it stays Deduplicated.
	if f.Outcome == Escalated || r.Again || urgency.above(f.Issue.Urgency) {
		f.Issue, f.Receipt, err = escalate(ctx, tx, by, f.Issue, urgency, r.Text)
		return f, err
	}
	f.Receipt, err = alerts.Expect(ctx, tx, by.Operator, r.PropertyID, by.At)
	return f, err
}
