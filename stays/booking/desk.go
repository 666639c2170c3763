// Package booking takes a guest from an offer to a reservation, a change or a cancellation.
// Chat, the booking form and checkout links all come through here.
//
// Each step revalidates against the calendar in the transaction that acts. Another price is never
// accepted on the guest's behalf: it becomes a new offer.
package booking

import (
	"context"
	"log/slog"

	"innkeep/internal/passcode"
	"innkeep/internal/ratelimit"
	"innkeep/stays"
	"innkeep/stays/request"
)

// Desk holds what the steps of a booking depend on.
type Desk struct {
	Codes  *passcode.Codes
	Limits ratelimit.Limiter
	Feeds  stays.Feeds // nil when no channel's calendar is followed
	Till   Till        // nil when every guest pays on arrival
}

// Consent is a guest's answer to an offer, with what was known when it came.
type Consent struct {
	request.Evidence
	Client string // the guest's network address, for the caps on holds and unpaid bookings
	Stale  bool   // from [Desk.Refresh]
}

// Outcome says how a step ended.
type Outcome string

// The outcomes of a step. None is an error: commit after each of them.
const (
	Held            Outcome = "held"             // accepted; the guest is yet to prove an email address
	Done            Outcome = "booked"           // carried out
	Reoffered       Outcome = "reoffered"        // the offer had run out or its terms had changed; deliver the new one
	Refused         Outcome = "refused"          // it can no longer be done; see the obstacle
	AwaitingStaff   Outcome = "awaiting_staff"   // a person must approve it
	AwaitingPayment Outcome = "awaiting_payment" // verified, and held for the guest to pay online
	Closed          Outcome = "closed"           // the request is not at this step
	Unproven        Outcome = "unproven"         // the holder may not change this stay, or no longer may
	Capped          Outcome = "capped"           // too many holds from one network address
	WrongCode       Outcome = "wrong_code"
	CodeLocked      Outcome = "code_locked"
	CodeExpired     Outcome = "code_expired"
)

// Result is where a step left things.
type Result struct {
	Outcome     Outcome
	Offer       Offer             // the new one when Reoffered
	Reservation stays.Reservation // when Done
	Obstacle    stays.Obstacle    // when Refused
}

// Refresh brings in channels' latest bookings of a home, and reports whether its calendar cannot be
// trusted. It may download, so call it before the transaction that acts on a guest's answer.
func (d *Desk) Refresh(ctx context.Context, operator, propertyID int64) (stale bool) {
	if d.Feeds == nil {
		return false
	}
	err := d.Feeds.Refresh(ctx, operator, propertyID)
	if err != nil {
		slog.WarnContext(ctx, "calendar is not current", "property", propertyID, "error", err)
	}
	return err != nil
}
