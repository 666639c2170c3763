package booking

import (
	"context"
	"time"

	"innkeep/internal/postgres"
	"innkeep/stays"
	"innkeep/stays/request"
)

// Preview returns the terms on which the live records can meet an ask now, or its obstacle. It records nothing.
func Preview(ctx context.Context, db postgres.Handle, operator int64, ask Ask, now time.Time) (Terms, error) {
	p, err := stays.PropertyByID(ctx, db, operator, ask.PropertyID)
	if err != nil {
		return Terms{}, err
	}
	if ask.Kind == request.Book {
		return bookingTerms(ctx, db, operator, p, ask, now)
	}
	r, err := stays.ReservationByID(ctx, db, operator, *ask.Reservation)
	if err != nil {
		return Terms{}, err
	}
	if ask.Kind == request.Cancel {
		return cancellationTerms(p, r, now)
	}
	terms, err := changeTerms(p, r, ask, now)
	if err != nil {
		return Terms{}, err
	}
	return terms, stays.CheckFree(ctx, db, operator, p.ID, ask.Nights, stays.Own{Reservation: r.ID}, now)
}

func bookingTerms(ctx context.Context, db postgres.Handle, operator int64, p *stays.Property, ask Ask, now time.Time) (Terms, error) {
	if err := p.Admits(ask.Nights, ask.Guests, now); err != nil {
		return Terms{}, err
	}
	held, err := heldBy(ctx, db, operator, ask.Holder)
	if err != nil {
		return Terms{}, err
	}
	terms := Terms{Version: termsVersion, Nights: ask.Nights, Guests: ask.Guests, Quote: p.Quote(ask.Nights, ask.Guests), Policy: p.Policy}
	return terms, stays.CheckFree(ctx, db, operator, p.ID, ask.Nights, stays.Own{Request: held}, now)
}

// heldBy returns the id of the one booking that a holder has accepted and not finished, or 0.
func heldBy(ctx context.Context, db postgres.Handle, operator int64, holder string) (int64, error) {
	unfinished, err := request.Unfinished(ctx, db, operator, holder)
	for _, r := range unfinished {
		if r.Kind == request.Book {
			return r.ID, nil
		}
	}
	return 0, err
}

func changeTerms(p *stays.Property, r stays.Reservation, ask Ask, now time.Time) (Terms, error) {
	if err := r.MayBecome(p, ask.Nights, ask.Guests, now); err != nil {
		return Terms{}, err
	}
	quote := r.Requote(p, ask.Nights, ask.Guests, p.Today(now))
	return Terms{Version: termsVersion, Nights: ask.Nights, Guests: ask.Guests, Quote: quote, Policy: r.Policy, Before: before(r)}, nil
}

func cancellationTerms(p *stays.Property, r stays.Reservation, now time.Time) (Terms, error) {
	if err := r.MayBeCancelled(p, now); err != nil {
		return Terms{}, err
	}
	fee := stays.FeeQuote(r.CancellationFee(p.Today(now)))
	return Terms{Version: termsVersion, Nights: r.Nights, Guests: r.Guests, Quote: fee, Policy: r.Policy, Before: before(r)}, nil
}

func before(r stays.Reservation) *Before {
	total, _ := r.Total()
	return &Before{Code: r.Code, Nights: r.Nights, Guests: r.Guests, Total: total, Paid: r.Paid()}
}
