package booking

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/request"
)

// ApprovalNeeded is the job that tells staff, and a booking's own address, of a request that waits for a person.
type ApprovalNeeded struct {
	Operator int64 `json:"operator"`
	Request  int64 `json:"request"`
}

// Kind names the job.
func (ApprovalNeeded) Kind() string { return "approval_needed" }

// Decided is the job that tells a guest what a person made of their request.
type Decided struct {
	Operator int64 `json:"operator"`
	Request  int64 `json:"request"`
}

// Kind names the job.
func (Decided) Kind() string { return "request_decided" }

func passToStaff(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer) (Result, error) {
	offer.NeedsStaff = true
	if err := request.Save(ctx, tx, by, &offer.Request); err != nil {
		return Result{}, err
	}
	return Result{Outcome: AwaitingStaff, Offer: offer}, jobs.Enqueue(ctx, tx, ApprovalNeeded{by.Operator, offer.ID})
}

// decisionLasts is how long nights are held at a home whose bookings a person approves.
const decisionLasts = 24 * time.Hour

// holdForStaff passes a booking to a person, and keeps its nights while they decide.
func holdForStaff(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer) (Result, error) {
	if err := stays.Hold(ctx, tx, by, offer.PropertyID, offer.Terms.Nights, offer.ID, by.At.Add(decisionLasts)); err != nil {
		return Result{}, err
	}
	return passToStaff(ctx, tx, by, offer)
}

// Approve carries out a request that waited for a person, on the terms that the guest accepted.
// The outcome is Done, or Refused if its nights have gone meanwhile; the guest is told either way.
func Approve(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) (Result, error) {
	offer, err := lockWaiting(ctx, tx, by, id)
	if err != nil {
		return Result{}, err
	}
	if err := stillApplies(ctx, tx, by, offer); err != nil {
		return Result{}, err
	}
	result, err := carryOut(ctx, tx, by, offer, request.Evidence{Reading: "approved by staff"})
	if err != nil {
		return result, err
	}
	return result, jobs.Enqueue(ctx, tx, Decided{by.Operator, id})
}

func stillApplies(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer) error {
	if offer.Kind == request.Book {
		if !offer.Verified {
			return problem.Conflict("the guest has not yet confirmed their email address")
		}
		return nil
	}
	r, _, err := stays.LockReservation(ctx, tx, by, *offer.ReservationID)
	if err != nil {
		return err
	}
	if was := offer.Terms.Before; r.Nights != was.Nights || r.Guests != was.Guests {
		return problem.Conflict("the reservation has changed since the guest asked; turn this request down")
	}
	return nil
}

// TurnDown refuses a request that waited for a person, and tells the guest.
func TurnDown(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) error {
	offer, err := lockWaiting(ctx, tx, by, id)
	if err != nil {
		return err
	}
	if err := closeAs(ctx, tx, by, &offer, request.Declined, request.Evidence{Reading: "turned down by staff"}); err != nil {
		return err
	}
	return jobs.Enqueue(ctx, tx, Decided{by.Operator, id})
}

func lockWaiting(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) (Offer, error) {
	offer, err := lock(ctx, tx, by, id)
	if err == nil && (!offer.NeedsStaff || offer.Status != request.Accepted) {
		err = problem.Conflict("this request is no longer waiting: it is %s", offer.Status)
	}
	return offer, err
}
