package stays

import (
	"context"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
)

// Access says whether a stay's guest may be shown how to get in. It is also a key in catalogues.
type Access string

// The states of access.
const (
	AccessOpen   Access = "open"
	AccessLater  Access = "later"  // from [Reservation.AccessFrom]
	AccessUnpaid Access = "unpaid" // once the stay is paid, or cleared by staff
	AccessEnded  Access = "ended"
)

// Access applies the rule for door codes and [in stay] text. The window is worked out from the
// reservation each time, so it follows a change of dates and ends with a cancellation.
func (r Reservation) Access(p *Property, now time.Time) Access {
	switch {
	case r.Status != Confirmed || !now.Before(r.Departure(p)):
		return AccessEnded
	case now.Before(r.AccessFrom(p)):
		return AccessLater
	case r.AwaitsPayment():
		return AccessUnpaid
	}
	return AccessOpen
}

// AwaitsPayment reports whether the way in is withheld until the stay is paid or cleared.
func (r Reservation) AwaitsPayment() bool {
	return r.SelfBooked && !r.Cleared && r.PaidMinor < valueOf(r.TotalMinor)
}

// Arrival returns the instant of check-in, in the property's zone.
func (r Reservation) Arrival(p *Property) time.Time { return p.CheckInTime.On(r.CheckIn, p.Zone()) }

// Departure returns the instant of checkout, in the property's zone.
func (r Reservation) Departure(p *Property) time.Time { return p.CheckOutTime.On(r.CheckOut, p.Zone()) }

// AccessFrom returns when the way in is first shown, in the property's zone.
func (r Reservation) AccessFrom(p *Property) time.Time {
	return r.Arrival(p).Add(-time.Duration(p.AccessLeadHours) * time.Hour)
}

// InHouse reports whether today is one of the stay's days, those of arrival and departure included.
func (r Reservation) InHouse(p *Property, now time.Time) bool {
	today := p.Today(now)
	return r.Status == Confirmed && !today.Before(r.CheckIn) && !today.After(r.CheckOut)
}

// SetDoorCode gives a reservation a door code of its own; an empty one removes it.
func SetDoorCode(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, code string) (Reservation, error) {
	code = strings.TrimSpace(code)
	if err := bounded("door code", code, 100); err != nil {
		return Reservation{}, err
	}
	return amend(ctx, tx, by, id, ChangeDoorCode, "", `door_code = $3`, code)
}

// Clear lets the guest of an unpaid stay see how to get in.
func Clear(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) (Reservation, error) {
	return amend(ctx, tx, by, id, ChangeCleared, "", `cleared = true`)
}
