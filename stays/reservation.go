package stays

import (
	"cmp"
	"strings"
	"time"
	"unicode/utf8"

	"innkeep/internal/i18n"
	"innkeep/internal/mail"
	"innkeep/internal/money"
	"innkeep/internal/problem"
)

// Status says whether a reservation stands.
type Status string

// The statuses of a reservation.
const (
	Confirmed Status = "confirmed"
	Cancelled Status = "cancelled"
)

// Source is where a stay was sold: [Direct], or a channel's name in small letters.
type Source string

// Direct is the source of the stays that the operator sold itself.
const Direct Source = "direct"

// Name returns the source as people write it, such as "Airbnb".
func (s Source) Name() string {
	if s == "booking" {
		return "Booking.com"
	}
	_, first := utf8.DecodeRuneInString(string(s))
	return strings.ToUpper(string(s[:first])) + string(s[first:])
}

// Guest is the person who books. A channel may give none of it.
type Guest struct {
	Name     string        `db:"guest_name"`
	Email    string        `db:"email"`
	Phone    string        `db:"phone"`
	Language i18n.Language `db:"language"`
}

// Cleaned returns the guest's details as they are stored, or what is wrong with them.
func (g Guest) Cleaned() (Guest, error) {
	g.Name, g.Phone = strings.Join(strings.Fields(g.Name), " "), strings.Join(strings.Fields(g.Phone), " ")
	if g.Email != "" {
		address, err := mail.ParseAddress(g.Email)
		if err != nil {
			return g, problem.Invalid("email: %w", err)
		}
		g.Email = address
	}
	return g, cmp.Or(bounded("guest", g.Name, 200), bounded("phone", g.Phone, 50))
}

// Reservation is a stay that was booked, here or on a channel.
type Reservation struct {
	Nights
	Guest
	Policy
	ID           int64     `db:"id"`
	Code         string    `db:"code"`
	PropertyID   int64     `db:"property_id"`
	PropertySlug string    `db:"property_slug"`
	PropertyName string    `db:"property_name"`
	Guests       int       `db:"guests"` // 0 when a channel does not say
	Source       Source    `db:"source"`
	ChannelCode  string    `db:"channel_code"`
	Status       Status    `db:"status"`
	Currency     string    `db:"currency"`
	TotalMinor   *int64    `db:"total"`
	Quote        *Quote    `db:"quote"` // nil when a channel priced it
	ExtrasMinor  int64     `db:"extras"`
	PaidMinor    int64     `db:"paid"`
	SelfBooked   bool      `db:"self_booked"` // the guest booked with no member of staff involved
	Cleared      bool      `db:"cleared"`     // staff let the guest in although the stay is unpaid
	DoorCode     string    `db:"door_code"`   // a secret: show it only while [Reservation.Access] is open
	Version      int       `db:"version"`     // grows with every change
	CreatedAt    time.Time `db:"created_at"`
}

// Total returns the price of the stay, or the fee of a cancelled one, unless it is unknown.
func (r Reservation) Total() (total money.Amount, known bool) {
	return r.amount(valueOf(r.TotalMinor)), r.TotalMinor != nil
}

// Extras returns the sum of the services charged to the stay.
func (r Reservation) Extras() money.Amount { return r.amount(r.ExtrasMinor) }

// Paid returns the sum of the payments on record.
func (r Reservation) Paid() money.Amount { return r.amount(r.PaidMinor) }

// Balance returns what the guest owes the operator; below zero it is a refund that is due.
// A channel collects the price of its own stays, so only their extras count.
func (r Reservation) Balance() money.Amount {
	owed := r.ExtrasMinor - r.PaidMinor
	if r.Source == Direct {
		owed += valueOf(r.TotalMinor)
	}
	return r.amount(owed)
}

// BalanceKnown is false for a direct stay that came in with no price.
func (r Reservation) BalanceKnown() bool { return r.Source != Direct || r.TotalMinor != nil }

// Subject names the reservation in the audit log.
func (r Reservation) Subject() string { return "reservation:" + r.Code }

func (r Reservation) amount(minor int64) money.Amount {
	return money.Amount{Minor: minor, Currency: r.Currency}
}
