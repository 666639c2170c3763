package payments

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/stripe/stripe-go/v85"
	"github.com/stripe/stripe-go/v85/webhook"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/booking"
)

// Events lists what an operator's webhook endpoint must be sent.
var Events = []stripe.EventType{stripe.EventTypeCheckoutSessionCompleted, stripe.EventTypeCheckoutSessionExpired}

// event is the little that is read of a webhook, which every version of Stripe's API spells the same.
type event struct {
	Type stripe.EventType `json:"type"`
	Data struct {
		Object json.RawMessage `json:"object"`
	} `json:"data"`
}

type session struct {
	ID            string `json:"id"`
	Reference     string `json:"client_reference_id"`
	PaymentStatus string `json:"payment_status"`
	PaymentIntent string `json:"payment_intent"`
	AmountTotal   int64  `json:"amount_total"`
	Currency      string `json:"currency"`
}

// Hear acts on a webhook for an operator. It refuses a bad or old signature, and ignores
// what is not about a Checkout of its own. After any other error Stripe will send it again.
func (s *Stripe) Hear(ctx context.Context, operator int64, payload []byte, signature string) error {
	account, err := AccountOf(ctx, s.DB, operator)
	if err != nil {
		return err
	}
	secret, err := s.Codes.Unseal(sealedFor(operator), account.SealedWebhookSecret)
	if err != nil || webhook.ValidatePayload(payload, signature, secret) != nil {
		return problem.Unauthorized("the signature is not that of this operator's Stripe endpoint")
	}
	var e event
	var news session
	if err = json.Unmarshal(payload, &e); err == nil && strings.HasPrefix(string(e.Type), "checkout.session.") {
		err = json.Unmarshal(e.Data.Object, &news)
	}
	if err != nil {
		return problem.Invalid("the event cannot be read")
	}
	by := audit.Stamp{Operator: operator, Actor: "stripe", At: s.Clock.Now()}
	if _, err := s.DB.ExecContext(ctx, `UPDATE stripe_accounts SET heard_at = $2 WHERE operator_id = $1`, operator, by.At); err != nil {
		return fmt.Errorf("note webhook: %w", err)
	}
	return postgres.InTx(ctx, s.DB, func(tx *sqlx.Tx) error {
		var found []checkout
		if err := tx.SelectContext(ctx, &found, `
			SELECT `+checkoutColumns+` FROM checkouts WHERE operator_id = $1 AND reference = $2 AND status <> 'paid' FOR NO KEY UPDATE`,
			operator, news.Reference); err != nil || len(found) == 0 {
			return err
		}
		switch c := found[0]; {
		case news.PaymentStatus == string(stripe.CheckoutSessionPaymentStatusPaid):
			return s.settle(ctx, tx, by, c, news)
		case e.Type == stripe.EventTypeCheckoutSessionExpired:
			return c.expire(ctx, tx, by)
		}
		return nil
	})
}

func (c checkout) expire(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	if _, err := tx.ExecContext(ctx, `
		UPDATE checkouts SET status = 'expired' WHERE operator_id = $1 AND reference = $2`, by.Operator, c.Reference); err != nil {
		return err
	}
	if c.RequestID == nil {
		return nil
	}
	return booking.Lapse(ctx, tx, by, *c.RequestID)
}

func (s *Stripe) settle(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, c checkout, paid session) error {
	payment := cmp.Or(paid.PaymentIntent, paid.ID)
	trouble, err := c.apply(ctx, tx, by, paid, payment)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `
		UPDATE checkouts SET status = 'paid', paid_at = $3, payment = $4, trouble = $5, reservation_id = $6
		WHERE operator_id = $1 AND reference = $2`, by.Operator, c.Reference, by.At, payment, trouble, c.ReservationID); err != nil {
		return err
	}
	if trouble == "" {
		return nil
	}
	return s.alert(ctx, tx, by, c, payment, trouble)
}

// apply puts money to what it was paid for, or says why a person must look at it.
func (c *checkout) apply(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, paid session, payment string) (trouble string, err error) {
	if units, _ := stripeUnits(c.amount()); paid.AmountTotal != units || !strings.EqualFold(paid.Currency, c.Currency) {
		return "Stripe took another amount than was asked for, so nothing was booked or recorded.", nil
	}
	if c.RequestID != nil {
		result, err := booking.Paid(ctx, tx, by, *c.RequestID, payment)
		switch {
		case err != nil:
			return "", err
		case result.Outcome == booking.Refused:
			return "Nothing was booked: " + result.Obstacle.Error() + ".", nil
		case result.Outcome != booking.Done:
			return "Nothing was booked: the booking had been given up or had run out.", nil
		}
		c.ReservationID = &result.Reservation.ID
	}
	r, _, err := stays.LockReservation(ctx, tx, by, *c.ReservationID)
	if err != nil {
		return "", err
	}
	if r.Currency != c.Currency {
		return "The stay is now priced in " + r.Currency + ", so the payment was not recorded.", nil
	}
	r, err = stays.RecordPayment(ctx, tx, by, r.ID, c.amount(), "Stripe "+payment, "stripe:"+c.Reference)
	if err == nil && r.Balance().Minor < 0 {
		trouble = "It is on record, and is " + r.Balance().Abs().String() + " more than the guest owed."
	}
	return trouble, err
}
