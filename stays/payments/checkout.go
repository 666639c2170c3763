package payments

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/internal/token"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

// webhookGrace keeps nights a little past a Checkout's end, for news of a payment made in its last moments.
const webhookGrace = 2 * time.Minute

// checkout is a row of checkouts.
type checkout struct {
	Reference     string    `db:"reference"`
	RequestID     *int64    `db:"request_id"`
	ReservationID *int64    `db:"reservation_id"`
	Minor         int64     `db:"amount"`
	Currency      string    `db:"currency"`
	URL           string    `db:"url"`
	Status        string    `db:"status"`
	ExpiresAt     time.Time `db:"expires_at"`
}

const checkoutColumns = `reference, request_id, reservation_id, amount, currency, url, status, expires_at`

func (c checkout) amount() money.Amount { return money.Amount{Minor: c.Minor, Currency: c.Currency} }

// PayBooking returns the Checkout of a booking that awaits payment, and holds its nights until that
// ends. A booking has one Checkout: once that or its hold is over, it lapses and the address is empty.
func (s *Stripe) PayBooking(ctx context.Context, by audit.Stamp, offer booking.Offer, home *stays.Property, back string) (url string, err error) {
	c := checkout{RequestID: &offer.ID, Minor: offer.Terms.Quote.Total.Minor, Currency: offer.Terms.Quote.Total.Currency}
	o := order{amount: c.amount(), item: describe(home.Name, offer.Terms.Nights, offer.Language), email: offer.Email, language: offer.Language, back: back}
	return s.open(ctx, by, c, o, func(tx *sqlx.Tx, shown *checkout) (bool, error) {
		until := by.At // With no Checkout yet, the hold is only checked.
		if shown != nil {
			if !shown.ExpiresAt.After(by.At) {
				return false, booking.Lapse(ctx, tx, by, offer.ID)
			}
			until = shown.ExpiresAt.Add(webhookGrace)
		}
		result, err := booking.ExtendHold(ctx, tx, by, offer.ID, until)
		return result.Outcome == booking.AwaitingPayment, err
	})
}

// PayBalance returns a Checkout for what a reservation's guest owes, or "" if they owe nothing.
func (s *Stripe) PayBalance(ctx context.Context, by audit.Stamp, r stays.Reservation, language i18n.Language, back string) (url string, err error) {
	owed := r.Balance()
	if owed.Minor <= 0 {
		return "", nil
	}
	c := checkout{ReservationID: &r.ID, Minor: owed.Minor, Currency: owed.Currency}
	o := order{amount: owed, item: describe(r.PropertyName, r.Nights, language) + " (" + r.Code + ")", email: r.Email, language: language, back: back}
	return s.open(ctx, by, c, o, func(*sqlx.Tx, *checkout) (bool, error) { return true, nil })
}

func describe(home string, nights stays.Nights, language i18n.Language) string {
	return home + ", " + i18n.Printer{Language: language}.Range(nights.CheckIn, nights.CheckOut)
}

// open returns the Checkout that the guest was already sent to, or else a new one. Stripe is called
// between two transactions; in each, stands says whether the payment is still wanted.
func (s *Stripe) open(ctx context.Context, by audit.Stamp, c checkout, o order, stands func(*sqlx.Tx, *checkout) (bool, error)) (url string, err error) {
	account, err := AccountOf(ctx, s.DB, by.Operator)
	if err != nil {
		return "", err
	}
	// A booking that already awaits payment may be paid even if online payment was switched off since.
	if !account.Connected() || !account.Enabled && c.RequestID == nil {
		return "", problem.NotFound("payment is not taken online")
	}
	key, err := s.Codes.Unseal(sealedFor(by.Operator), account.SealedKey)
	if err != nil {
		return "", fmt.Errorf("the server's secret has changed, so Stripe must be connected again: %w", err)
	}
	var wanted bool
	check := func(tx *sqlx.Tx) error {
		shown, err := c.shown(ctx, tx, by)
		if err != nil {
			return err
		}
		if wanted, err = stands(tx, shown); wanted && shown != nil {
			url = shown.URL
		}
		return err
	}
	if err := postgres.InTx(ctx, s.DB, check); err != nil || !wanted || url != "" {
		return url, err
	}
	c.Reference, c.ExpiresAt = token.Code(24), by.At.Add(checkoutLasts)
	if c.URL, err = s.createSession(ctx, key, c.Reference, o); err != nil {
		return "", err
	}
	// Nobody can pay a Checkout whose address they were never given, so one that is lost here is harmless.
	err = postgres.InTx(ctx, s.DB, func(tx *sqlx.Tx) error {
		if err := check(tx); err != nil || !wanted || url != "" {
			return err
		}
		if _, err := tx.ExecContext(ctx, `
			INSERT INTO checkouts (operator_id, reference, request_id, reservation_id, amount, currency, url, expires_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			by.Operator, c.Reference, c.RequestID, c.ReservationID, c.Minor, c.Currency, c.URL, c.ExpiresAt); err != nil {
			return fmt.Errorf("store checkout: %w", err)
		}
		return check(tx) // It now finds this Checkout, and a booking's hold is stretched to its end.
	})
	return url, err
}

// shown locks what c pays for, and returns its booking's Checkout or an open one for the same balance, or nil.
func (c checkout) shown(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (*checkout, error) {
	if err := c.lockPurpose(ctx, tx, by); err != nil {
		return nil, err
	}
	var found []*checkout
	if err := tx.SelectContext(ctx, &found, `
		SELECT `+checkoutColumns+` FROM checkouts WHERE operator_id = $1
			AND (request_id = $2 OR reservation_id = $3 AND amount = $4 AND status = 'open' AND expires_at > $5) LIMIT 1`,
		by.Operator, c.RequestID, c.ReservationID, c.Minor, by.At); err != nil || len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

func (c checkout) lockPurpose(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
	if c.RequestID != nil {
		_, err = request.Lock(ctx, tx, by.Operator, *c.RequestID)
	} else {
		_, _, err = stays.LockReservation(ctx, tx, by, *c.ReservationID)
	}
	return err
}
