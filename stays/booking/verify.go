package booking

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/request"
)

// maxUnpaid is how many unpaid stays to come one email address may have booked unaided.
const maxUnpaid = 3

var bookingsByClient = ratelimit.Rule{Name: "bookings", Max: 5, Per: 24 * time.Hour}

// SendCode notes who an accepted booking is for, and mails them the code that completes it.
// It refuses missing or malformed details as invalid, and an address past its budget as too many.
func (d *Desk) SendCode(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, guest stays.Guest) (Offer, error) {
	guest, err := guest.Cleaned()
	if err != nil {
		return Offer{}, err
	}
	if guest.Name == "" || guest.Email == "" {
		return Offer{}, problem.Invalid("a booking needs a name and an email address")
	}
	offer, err := lock(ctx, tx, by, id)
	if err != nil {
		return offer, err
	}
	if offer.Kind != request.Book || offer.Status != request.Accepted {
		return offer, problem.Conflict("this booking is %s", offer.StatusAt(by.At))
	}
	offer.GuestName, offer.Email, offer.Phone, offer.Verified = guest.Name, guest.Email, guest.Phone, false
	code, err := d.Codes.Issue(ctx, tx, by.At, offer.binding(by))
	if err != nil {
		return offer, err
	}
	if err := request.Save(ctx, tx, by, &offer.Request); err != nil {
		return offer, err
	}
	return offer, access.MailCode(ctx, tx, by, offer.Email, code, offer.Language)
}

// Verify tries the code from [Desk.SendCode], and completes the booking if it is right. While the
// hold lasts the accepted price stands; after it, the nights and the price are checked again.
// A result's offer is Verified once the address is proved, and the caller may then grant its stays.
func (d *Desk) Verify(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, code string, answer Consent) (Result, error) {
	offer, err := lock(ctx, tx, by, id)
	if err != nil {
		return Result{}, err
	}
	if offer.Kind != request.Book || offer.Status != request.Accepted || offer.Verified {
		offer.Verified = false // This call proved nothing.
		return Result{Outcome: Closed, Offer: offer}, nil
	}
	verdict, err := d.Codes.Verify(ctx, tx, by.At, offer.binding(by), code)
	if err != nil || verdict != passcode.Right {
		return Result{Outcome: codeOutcomes[verdict], Offer: offer}, err
	}
	offer.Verified = true
	if err := request.Save(ctx, tx, by, &offer.Request); err != nil {
		return Result{}, err
	}
	if offer.NeedsStaff {
		return Result{Outcome: AwaitingStaff, Offer: offer}, nil
	}
	until, err := stays.HeldUntil(ctx, tx, by.Operator, id, by.At)
	if err != nil {
		return Result{}, err
	}
	if until.IsZero() {
		if result, stands, err := revalidate(ctx, tx, by, offer, answer.Evidence); err != nil || !stands {
			return result, err
		}
		if answer.Stale {
			return passToStaff(ctx, tx, by, offer)
		}
	}
	return d.finish(ctx, tx, by, offer, answer)
}

var codeOutcomes = map[passcode.Verdict]Outcome{passcode.Wrong: WrongCode, passcode.Locked: CodeLocked, passcode.Expired: CodeExpired}

func (o Offer) binding(by audit.Stamp) passcode.Binding {
	return passcode.Binding{Operator: by.Operator, Holder: fmt.Sprint(o.Holder, "/request:", o.ID), Address: o.Email, Purpose: "book"}
}

// finish books for a guest who has proved their address. One who is past a cap is passed to
// staff, so that a stranger cannot empty the calendar and a good customer is not turned away.
func (d *Desk) finish(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer, answer Consent) (Result, error) {
	capped, err := d.capped(ctx, tx, by, offer.Email, answer.Client)
	if err != nil {
		return Result{}, err
	}
	if capped {
		return passToStaff(ctx, tx, by, offer)
	}
	home, err := stays.PropertyByID(ctx, tx, by.Operator, offer.PropertyID)
	if err != nil {
		return Result{}, err
	}
	if home.OnRequest {
		return holdForStaff(ctx, tx, by, offer)
	}
	if online, err := d.PaysOnline(ctx, tx, by.Operator); err != nil {
		return Result{}, err
	} else if online {
		return holdForPayment(ctx, tx, by, offer)
	}
	return carryOut(ctx, tx, by, offer, answer.Evidence)
}

// capped reports whether an email address or a network address has booked its fill, and counts this booking against the latter.
func (d *Desk) capped(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, email, client string) (bool, error) {
	if d.Limits.Off {
		return false, nil
	}
	var unpaid int
	if err := tx.GetContext(ctx, &unpaid, `
		SELECT count(*) FROM reservations
		WHERE operator_id = $1 AND email = $2 AND email <> '' AND status = 'confirmed' AND self_booked AND NOT cleared
			AND paid < total AND check_out >= $3::timestamptz::date`, by.Operator, email, by.At); err != nil {
		return false, err
	}
	if unpaid >= maxUnpaid {
		return true, nil
	}
	err := d.Limits.Take(ctx, tx, by.At, bookingsByClient, fmt.Sprint(by.Operator, " ", client))
	if problem.KindOf(err) == problem.KindTooMany {
		return true, nil
	}
	return false, err
}
