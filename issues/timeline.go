package issues

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/live"
	"innkeep/internal/postgres"
	"innkeep/issues/alerts"
)

// Kind says what an entry of the timeline is, and so who may read it.
type Kind string

// The kinds of entry.
const (
	KindReport Kind = "report" // the reporter's words: for staff and that stay
	KindNote   Kind = "note"   // for staff alone
	KindUpdate Kind = "update" // for every guest who follows the issue
	KindChange Kind = "change" // what somebody did, such as "assigned it to Rui": for staff and the owner
)

// Entry is one line of an issue's timeline.
type Entry struct {
	ID              int64     `db:"id"`
	Kind            Kind      `db:"kind"`
	Actor           string    `db:"actor"`
	Author          string    `db:"author"` // the name of the user or guest, if it is known
	ReservationID   int64     `db:"reservation_id"`
	ReservationCode string    `db:"reservation_code"`
	Text            string    `db:"text"`
	At              time.Time `db:"at"`
}

// Changed is the job that has an issue's guests told whatever they do not yet know of it.
type Changed struct {
	Operator int64  `json:"operator"`
	Issue    int64  `json:"issue"`
	Actor    string `json:"actor"`
}

// Kind names the job.
func (Changed) Kind() string { return "issue_changed" }

// Topic is the live topic that is published when any of an operator's issues or visits changes.
func Topic(operator int64) string { return alerts.Topic(operator) }

// Timeline returns an issue's latest 500 entries, oldest first.
func Timeline(ctx context.Context, db postgres.Handle, operator, issue int64) ([]Entry, error) {
	var entries []Entry
	err := db.SelectContext(ctx, &entries, `
		SELECT * FROM (
			SELECT e.id, e.kind, e.actor, coalesce(u.name, r.guest_name, '') AS author, coalesce(r.id, 0) AS reservation_id,
				coalesce(r.code, '') AS reservation_code, e.text, e.at
			FROM issue_entries e
			LEFT JOIN users u ON u.operator_id = e.operator_id AND 'user:' || u.id = e.actor
			LEFT JOIN reservations r ON (r.operator_id, r.id) = (e.operator_id, e.reservation_id)
			WHERE e.operator_id = $1 AND e.issue_id = $2 ORDER BY e.id DESC LIMIT 500
		) latest ORDER BY id`, operator, issue)
	return entries, err
}

// AddNote adds a note that only staff can read.
func AddNote(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref, text string) error {
	if err := checkText("note", text, longestText); err != nil {
		return err
	}
	issue, err := lockIssue(ctx, tx, by.Operator, ref)
	if err != nil {
		return err
	}
	return record(ctx, tx, by, issue, Entry{Kind: KindNote, Text: text})
}

// SendUpdate tells the guests who follow an issue something, which counts as a response.
func SendUpdate(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref, text string) error {
	if err := checkText("update", text, longestText); err != nil {
		return err
	}
	issue, err := lockIssue(ctx, tx, by.Operator, ref)
	if err != nil {
		return err
	}
	if err := respond(ctx, tx, by, issue); err != nil {
		return err
	}
	return record(ctx, tx, by, issue, Entry{Kind: KindUpdate, Text: text})
}

// record adds to the timeline and the audit log, and wakes whoever watches the issue.
func record(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, issue Issue, e Entry) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO issue_entries (operator_id, issue_id, kind, actor, reservation_id, text, at)
		VALUES ($1, $2, $3, $4, nullif($5::bigint, 0), $6, $7)`, by.Operator, issue.ID, e.Kind, by.Actor, e.ReservationID, e.Text, by.At)
	if err != nil {
		return fmt.Errorf("add to an issue's timeline: %w", err)
	}
	detail := ""
	if e.Kind == KindChange {
		detail = e.Text
	}
	if err := audit.Record(ctx, tx, by, "issue."+string(e.Kind), issue.Subject(), detail); err != nil {
		return err
	}
	if e.Kind == KindChange || e.Kind == KindUpdate {
		if err := jobs.Enqueue(ctx, tx, Changed{by.Operator, issue.ID, by.Actor}); err != nil {
			return err
		}
	}
	return live.Publish(ctx, tx, Topic(by.Operator))
}
