package payments

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/mail"
	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Payment is money that Stripe took.
type Payment struct {
	Reference   string    `db:"reference"`
	StripeID    string    `db:"payment"`
	Minor       int64     `db:"amount"`
	Currency    string    `db:"currency"`
	PaidAt      time.Time `db:"paid_at"`
	Guest       string    `db:"guest"`
	Email       string    `db:"email"`
	Home        string    `db:"home"`
	Reservation string    `db:"reservation"` // its code; empty if nothing was booked
	Trouble     string    `db:"trouble"`     // why a person must look at it
	DealtWith   bool      `db:"dealt_with"`
}

// Amount returns what was paid.
func (p Payment) Amount() money.Amount { return money.Amount{Minor: p.Minor, Currency: p.Currency} }

// NeedsPerson reports whether the money is yet to be refunded or put to use.
func (p Payment) NeedsPerson() bool { return p.Trouble != "" && !p.DealtWith }

// Received returns a page of payments: those that need a person, then the latest.
func Received(ctx context.Context, db postgres.Handle, operator int64, offset, limit int) ([]Payment, error) {
	var found []Payment
	if err := db.SelectContext(ctx, &found, `
		SELECT reference, payment, c.amount, c.currency, paid_at, trouble, dealt_with, p.name AS home,
			coalesce(r.code, '') AS reservation, coalesce(r.guest_name, q.guest_name) AS guest, coalesce(r.email, q.email) AS email
		FROM checkouts c
		LEFT JOIN reservations r ON (r.operator_id, r.id) = (c.operator_id, c.reservation_id)
		LEFT JOIN requests q ON (q.operator_id, q.id) = (c.operator_id, c.request_id)
		JOIN properties p ON (p.operator_id, p.id) = (c.operator_id, coalesce(r.property_id, q.property_id))
		WHERE c.operator_id = $1 AND c.status = 'paid'
		ORDER BY trouble <> '' AND NOT dealt_with DESC, paid_at DESC, reference OFFSET $2 LIMIT $3`, operator, offset, limit); err != nil {
		return nil, fmt.Errorf("read payments: %w", err)
	}
	return found, nil
}

// MarkDealtWith notes that a person has refunded a troubled payment, or put it to use.
func MarkDealtWith(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, reference string) error {
	var payments []string
	if err := tx.SelectContext(ctx, &payments, `
		UPDATE checkouts SET dealt_with = true WHERE operator_id = $1 AND reference = $2 AND trouble <> '' RETURNING payment`,
		by.Operator, reference); err != nil {
		return fmt.Errorf("mark payment: %w", err)
	}
	if len(payments) == 0 {
		return problem.NotFound("there is no such payment")
	}
	return audit.Record(ctx, tx, by, "payment.dealt_with", "payments", payments[0])
}

func (s *Stripe) alert(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, c checkout, payment, trouble string) error {
	amount := c.amount()
	var payer string
	if err := tx.GetContext(ctx, &payer, `
		SELECT concat_ws(', ', nullif(guest_name, ''), nullif(email, '')) FROM requests WHERE operator_id = $1 AND id = $2
		UNION ALL SELECT 'The guest of booking ' || code FROM reservations WHERE operator_id = $1 AND id = $3
		LIMIT 1`, by.Operator, c.RequestID, c.ReservationID); err != nil {
		return fmt.Errorf("find who paid: %w", err)
	}
	if err := audit.Record(ctx, tx, by, "payment.needs_person", "payments", payment+", "+amount.String()); err != nil {
		return err
	}
	return accounts.MailTeam(ctx, tx, by.Operator, "", mail.Message{
		Subject: "A payment of " + amount.String() + " needs you",
		Text: fmt.Sprintf("%s paid %s through Stripe (%s). %s\n\nWrite to them, then refund it in Stripe or put it to another stay. Managers mark it as dealt with here:\n\n%s/manage/payments\n",
			cmp.Or(payer, "A guest"), amount, payment, trouble, s.BaseURL),
	}, accounts.Manager, accounts.Staff)
}
