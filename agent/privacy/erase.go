package privacy

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/mail"
	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/stays"
)

// Erase removes a guest's details and words for good. Stays keep their dates and money, and issues
// their history, for the accounts. It refuses a guest who has a stay that is not over.
func Erase(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, who string) error {
	g, err := Find(ctx, tx, by.Operator, who)
	if err != nil {
		return err
	}
	for _, found := range g.Reservations {
		r, home, err := stays.LockReservation(ctx, tx, by, found.ID)
		if err != nil {
			return err
		}
		if r.Status == stays.Confirmed && r.CheckOut.After(home.Today(by.At)) {
			return problem.Conflict("stay %s is not over; cancel it first, or erase the guest after they have left", r.Code)
		}
		if err := audit.Record(ctx, tx, by, "reservation.guest_erased", r.Subject(), ""); err != nil {
			return err
		}
	}
	if err := eraseReports(ctx, tx, by.Operator, g); err != nil {
		return err
	}
	if err := run(ctx, tx, by.Operator, g.reservationIDs(),
		`UPDATE reservations SET guest_name = '', email = '', phone = '', language = '', door_code = '', erased = true, version = version + 1
			WHERE operator_id = $1 AND id = ANY($2)`,
		`UPDATE feed_events SET title = '', guest_name = '' WHERE operator_id = $1 AND reservation_id = ANY($2)`,
		`DELETE FROM grants WHERE operator_id = $1 AND reservation_id = ANY($2)`,
		`DELETE FROM stay_links WHERE operator_id = $1 AND reservation_id = ANY($2)`,
	); err != nil {
		return err
	}
	if err := run(ctx, tx, by.Operator, g.Requests,
		`UPDATE requests SET guest_name = '', email = '', phone = '' WHERE operator_id = $1 AND id = ANY($2)`,
		`UPDATE request_steps SET reading = '', proof = '' WHERE operator_id = $1 AND request_id = ANY($2)`,
		`DELETE FROM calendar_entries WHERE operator_id = $1 AND request_id = ANY($2)`,
	); err != nil {
		return err
	}
	if err := run(ctx, tx, by.Operator, g.Email, `DELETE FROM grants WHERE operator_id = $1 AND email = $2`); err != nil {
		return err
	}
	if err := mail.Forget(ctx, tx, by.Operator, g.Email); err != nil {
		return err
	}
	if err := deleteConversations(ctx, tx, by.Operator, g.Conversations); err != nil {
		return err
	}
	return audit.Record(ctx, tx, by, "guest.erased", "guests", fmt.Sprintf("stays: %d, conversations: %d", len(g.Reservations), len(g.Conversations)))
}

// guestsReports picks, from issue_entries or issue_photos, what some stays $2 or holders $3 sent.
const guestsReports = `operator_id = $1 AND (reservation_id = ANY($2) OR actor = ANY($3))`

func eraseReports(ctx context.Context, tx *sqlx.Tx, operator int64, g Guest) error {
	var reported pq.Int64Array
	if err := tx.GetContext(ctx, &reported, `
		WITH photos AS (DELETE FROM issue_photos WHERE `+guestsReports+`),
		reports AS (UPDATE issue_entries SET text = '(erased)' WHERE kind = 'report' AND `+guestsReports+` RETURNING issue_id)
		SELECT array_agg(DISTINCT issue_id) FROM reports`, operator, g.reservationIDs(), holders(g.Conversations)); err != nil {
		return fmt.Errorf("erase reports: %w", err)
	}
	// An issue's title, keywords and alerts may be the guest's own words.
	return run(ctx, tx, operator, reported,
		`UPDATE issues SET title = initcap(replace(category, '_', ' ')) || ' issue', gist = gist - 'keywords', model = '', embedding = NULL,
			version = version + 1 WHERE operator_id = $1 AND id = ANY($2)`,
		`UPDATE alerts SET title = subject || ' ' || id, body = '' WHERE operator_id = $1
			AND subject IN (SELECT 'issue:' || ref FROM issues WHERE operator_id = $1 AND id = ANY($2))`)
}

// deleteConversations removes conversations with their messages, searches and whatever else quotes them.
func deleteConversations(ctx context.Context, tx *sqlx.Tx, operator int64, ids pq.Int64Array) error {
	if err := knowledge.ForgetQuestions(ctx, tx, operator, holders(ids)); err != nil {
		return err
	}
	if err := run(ctx, tx, operator, holders(ids),
		`DELETE FROM grants WHERE operator_id = $1 AND holder = ANY($2)`,
		`DELETE FROM alerts WHERE operator_id = $1 AND subject = ANY($2)`,
		`UPDATE requests SET guest_name = '', email = '', phone = '' WHERE operator_id = $1 AND holder = ANY($2)`,
	); err != nil {
		return err
	}
	return run(ctx, tx, operator, ids, `DELETE FROM conversations WHERE operator_id = $1 AND id = ANY($2)`)
}

// run executes statements that each take the operator and one other argument.
func run(ctx context.Context, tx *sqlx.Tx, operator int64, argument any, statements ...string) error {
	for _, statement := range statements {
		if _, err := tx.ExecContext(ctx, statement, operator, argument); err != nil {
			return fmt.Errorf("erase: %w", err)
		}
	}
	return nil
}
