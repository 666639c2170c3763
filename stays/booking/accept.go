package booking

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/request"
)

var holdsByClient = ratelimit.Rule{Name: "holds", Max: 6, Per: time.Hour}

// Accept acts on a guest's yes to one offer. A booking's nights are held; a change or
// cancellation is carried out. The consent's proof is the yes.
func (d *Desk) Accept(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, yes Consent) (Result, error) {
	offer, err := lock(ctx, tx, by, id)
	if err != nil {
		return Result{}, err
	}
	if offer.Status != request.Offered {
		return Result{Outcome: Closed, Offer: offer}, nil
	}
	if result, stands, err := revalidate(ctx, tx, by, offer, yes.Evidence); err != nil || !stands {
		return result, err
	}
	if offer.Kind == request.Book {
		return d.hold(ctx, tx, by, offer, yes)
	}
	return alter(ctx, tx, by, offer, yes)
}

func (d *Desk) hold(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer, yes Consent) (Result, error) {
	if err := d.Limits.Take(ctx, tx, by.At, holdsByClient, fmt.Sprint(by.Operator, " ", yes.Client)); problem.KindOf(err) == problem.KindTooMany {
		return Result{Outcome: Capped, Offer: offer}, nil
	} else if err != nil {
		return Result{}, err
	}
	if err := Abandon(ctx, tx, by, offer.Holder, yes.Because("another offer was accepted")); err != nil {
		return Result{}, err
	}
	if err := request.Advance(ctx, tx, by, &offer.Request, request.Accepted, yes.Evidence); err != nil {
		return Result{}, err
	}
	if yes.Stale {
		return passToStaff(ctx, tx, by, offer)
	}
	if err := stays.Hold(ctx, tx, by, offer.PropertyID, offer.Terms.Nights, offer.ID, by.At.Add(stays.HoldLasts)); err != nil {
		return Result{}, err
	}
	if offer.Verified {
		return d.finish(ctx, tx, by, offer, yes)
	}
	return Result{Outcome: Held, Offer: offer}, nil
}

// alter carries out an accepted change or cancellation, if the holder may make it at this moment.
func alter(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer, yes Consent) (Result, error) {
	entitled, err := access.Entitlement(ctx, tx, by.Operator, offer.Holder, by.At)
	if err != nil {
		return Result{}, err
	}
	i := slices.IndexFunc(entitled, func(s access.Stay) bool { return s.ID == *offer.ReservationID })
	if i < 0 || !entitled[i].MayChange && !entitled[i].MayAsk {
		return Result{Outcome: Unproven, Offer: offer}, nil
	}
	if err := request.Advance(ctx, tx, by, &offer.Request, request.Accepted, yes.Evidence); err != nil {
		return Result{}, err
	}
	if !entitled[i].MayChange || yes.Stale && offer.Kind == request.Change {
		return passToStaff(ctx, tx, by, offer)
	}
	return carryOut(ctx, tx, by, offer, yes.Evidence)
}

// carryOut does what an accepted and locked offer says, on its terms. If the calendar refuses, the
// request fails and nothing else changes. The caller answers for the guest's right to it.
func carryOut(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer, why request.Evidence) (Result, error) {
	if offer.Status != request.Accepted {
		return Result{Outcome: Closed, Offer: offer}, nil
	}
	r, err := apply(ctx, tx, by, offer)
	if obstacle, refused := stays.ObstacleIn(err); refused {
		return fail(ctx, tx, by, offer, obstacle, why)
	} else if err != nil {
		return Result{}, err
	}
	offer.ReservationID = &r.ID
	err = request.Advance(ctx, tx, by, &offer.Request, request.Booked, why.Because(fmt.Sprintf("reservation %s, version %d", r.Code, r.Version)))
	return Result{Outcome: Done, Offer: offer, Reservation: r}, err
}

func apply(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer) (stays.Reservation, error) {
	terms := offer.Terms
	switch offer.Kind {
	case request.Change:
		return stays.Move(ctx, tx, by, *offer.ReservationID, terms.Nights, terms.Guests, &terms.Quote)
	case request.Cancel:
		return stays.Cancel(ctx, tx, by, *offer.ReservationID, terms.Quote.Total)
	default:
		return stays.Book(ctx, tx, by, stays.Booking{
			PropertyID: offer.PropertyID, Nights: terms.Nights, Guests: terms.Guests,
			Guest:   stays.Guest{Name: offer.GuestName, Email: offer.Email, Phone: offer.Phone, Language: offer.Language},
			Promise: &stays.Promise{RequestID: offer.ID, Quote: terms.Quote, Policy: terms.Policy},
		})
	}
}
