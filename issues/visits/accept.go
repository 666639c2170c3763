package visits

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/issues"
	"innkeep/stays/access"
	"innkeep/stays/request"
)

// Outcome says what became of a yes.
type Outcome string

// The outcomes. None is an error: commit after each of them.
const (
	Done      Outcome = "booked"    // carried out
	Taken     Outcome = "taken"     // the slot went meanwhile; offer the next ones
	Gone      Outcome = "gone"      // the visit has begun or was cancelled, or the guest's right to it has ended
	Reoffered Outcome = "reoffered" // the offer had run out or its terms had changed; deliver the new one
	Closed    Outcome = "closed"    // the request is not on offer
)

// Result is where a yes left things.
type Result struct {
	Outcome Outcome
	Offer   Offer // the new one when Reoffered
	Visit   Visit // when Done
}

// Accept acts on a guest's yes to one offer, if the diary still allows it. The evidence's proof is the yes.
func Accept(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, yes request.Evidence) (Result, error) {
	if err := issues.Lock(ctx, tx, by.Operator); err != nil {
		return Result{}, err
	}
	r, err := request.Lock(ctx, tx, by.Operator, id)
	if err != nil {
		return Result{}, err
	}
	offer, err := OfferOf(r)
	if err != nil || offer.Status != request.Offered {
		return Result{Outcome: Closed, Offer: offer}, err
	}
	ask, terms, refusal := revalidate(ctx, tx, by, offer)
	end := func(outcome Outcome, status request.Status, reason string) (Result, error) {
		err := request.Advance(ctx, tx, by, &offer.Request, status, yes.Because(reason))
		if err == nil && outcome == Reoffered {
			offer, err = Propose(ctx, tx, by, ask, yes)
		}
		return Result{Outcome: outcome, Offer: offer}, err
	}
	switch {
	case errors.Is(refusal, ErrTaken):
		return end(Taken, request.Failed, refusal.Error())
	case errors.Is(refusal, ErrGone):
		return end(Gone, request.Failed, refusal.Error())
	case refusal != nil:
		return Result{}, refusal
	case offer.StatusAt(by.At) == request.Expired:
		return end(Reoffered, request.Expired, "it ran out")
	case !terms.equal(offer.Terms):
		return end(Reoffered, request.Superseded, "its terms changed")
	}
	return carryOut(ctx, tx, by, offer, terms, yes)
}

// revalidate returns what an offer's guest can now ask for, and on what terms.
func revalidate(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer) (Ask, Terms, error) {
	ask := offer.ask()
	entitled, err := access.Entitlement(ctx, tx, by.Operator, offer.Holder, by.At)
	if err != nil {
		return ask, Terms{}, err
	}
	i := slices.IndexFunc(entitled, func(s access.Stay) bool { return s.ID == ask.Reservation && s.MayRead })
	if i < 0 {
		return ask, Terms{}, ErrGone
	}
	if ask.Issue != 0 && ask.Visit == 0 { // an issue that got a visit meanwhile has that one moved
		coming, found, err := comingFor(ctx, tx, by, ask.Issue)
		if err != nil {
			return ask, Terms{}, err
		}
		if found && !coming.During(entitled[i].Reservation) {
			return ask, Terms{}, ErrGone
		}
		ask.Visit = coming.ID
	}
	terms, err := termsFor(ctx, tx, by.Operator, ask, by.At)
	return ask, terms, err
}

func carryOut(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer, t Terms, yes request.Evidence) (Result, error) {
	err := request.Advance(ctx, tx, by, &offer.Request, request.Accepted, yes)
	if err != nil {
		return Result{}, err
	}
	var v Visit
	if t.Cancel {
		v, err = Cancel(ctx, tx, by, t.Visit)
	} else {
		v, err = save(ctx, tx, by, Visit{
			ID: t.Visit, Purpose: t.Purpose, PropertyID: t.home, ReservationID: t.Reservation,
			UserID: t.visitor, Start: t.Start, End: t.End, PriceMinor: t.Price.Minor,
		})
	}
	if err != nil {
		return Result{}, err
	}
	err = request.Advance(ctx, tx, by, &offer.Request, request.Booked, yes.Because(fmt.Sprintf("visit %d, version %d", v.ID, v.Version)))
	return Result{Outcome: Done, Offer: offer, Visit: v}, err
}
