package booking

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/stays"
	"innkeep/stays/request"
)

// Till knows which operators take payment online.
type Till interface {
	TakesPayment(ctx context.Context, db postgres.Handle, operator int64) (bool, error)
}

// PaysOnline reports whether an operator's guests pay before their booking is made.
func (d *Desk) PaysOnline(ctx context.Context, db postgres.Handle, operator int64) (bool, error) {
	if d.Till == nil {
		return false, nil
	}
	return d.Till.TakesPayment(ctx, db, operator)
}

// AwaitsPayment reports whether money is all that a booking lacks.
func (o Offer) AwaitsPayment() bool {
	return o.Kind == request.Book && o.Status == request.Accepted && o.Verified && !o.NeedsStaff
}

// holdForPayment gives a verified guest a fresh hold in which to start paying.
func holdForPayment(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer) (Result, error) {
	err := stays.Hold(ctx, tx, by, offer.PropertyID, offer.Terms.Nights, offer.ID, by.At.Add(stays.HoldLasts))
	return Result{Outcome: AwaitingPayment, Offer: offer}, err
}

// ExtendHold keeps the nights of a booking that awaits payment until a later time. If they are no
// longer held, the booking lapses and the outcome is Closed.
func ExtendHold(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, until time.Time) (Result, error) {
	offer, err := lock(ctx, tx, by, id)
	if err != nil || !offer.AwaitsPayment() {
		return Result{Outcome: Closed, Offer: offer}, err
	}
	if _, err := stays.LockProperty(ctx, tx, by, offer.PropertyID); err != nil {
		return Result{}, err
	}
	held, err := stays.HeldUntil(ctx, tx, by.Operator, id, by.At)
	switch {
	case err != nil:
		return Result{}, err
	case held.IsZero():
		return Result{Outcome: Closed, Offer: offer}, Lapse(ctx, tx, by, id)
	case until.After(held):
		err = stays.Hold(ctx, tx, by, offer.PropertyID, offer.Terms.Nights, id, until)
	}
	return Result{Outcome: AwaitingPayment, Offer: offer}, err
}

// Lapse closes a booking that was not paid for in time. It does nothing to any other.
func Lapse(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) error {
	offer, err := lock(ctx, tx, by, id)
	if err != nil || !offer.AwaitsPayment() {
		return err
	}
	return closeAs(ctx, tx, by, &offer, request.Expired, request.Evidence{Proof: "it was not paid for in time"})
}

// Paid makes a booking whose money has arrived. Its hold may have run out, if the nights are still free.
func Paid(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, payment string) (Result, error) {
	offer, err := lock(ctx, tx, by, id)
	if err != nil || !offer.AwaitsPayment() {
		return Result{Outcome: Closed, Offer: offer}, err
	}
	home, err := stays.LockProperty(ctx, tx, by, offer.PropertyID)
	if err != nil {
		return Result{}, err
	}
	if offer.GuestName == "" || !offer.Terms.CheckOut.After(home.Today(by.At)) { // The guest was erased, or the stay is over.
		return Result{Outcome: Closed, Offer: offer}, Lapse(ctx, tx, by, id)
	}
	return carryOut(ctx, tx, by, offer, request.Evidence{Reading: "paid with " + payment})
}
