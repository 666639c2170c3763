package stays

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/token"
)

// Booking is a stay to be booked.
type Booking struct {
	Nights
	Guest
	PropertyID  int64
	Guests      int
	Source      Source // empty means Direct
	ChannelCode string
	// Promise is set when a guest books unaided; without it the stay is priced from the rates.
	Promise *Promise
}

// Promise is what a guest was offered and accepted.
type Promise struct {
	RequestID int64 // its hold gives way to the stay
	Quote     Quote
	Policy    Policy
}

// NewCode returns a fresh public code for a reservation.
func NewCode() string { return token.Code(8) }

// Book makes a reservation, for chat, form and API alike. It refuses taken nights and a party
// that is too large. The rules that bind only guests are in [Property.Admits], so staff may enter
// a stay that has begun or is under the minimum.
func Book(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, b Booking) (Reservation, error) {
	b, err := b.cleaned()
	if err != nil {
		return Reservation{}, err
	}
	p, err := LockProperty(ctx, tx, by, b.PropertyID)
	if err != nil {
		return Reservation{}, err
	}
	terms := Promise{Quote: p.Quote(b.Nights, b.Guests), Policy: p.Policy}
	if b.Promise != nil {
		terms = *b.Promise
	}
	if err := cmp.Or(p.sleeps(b.Guests), CheckFree(ctx, tx, by.Operator, p.ID, b.Nights, Own{Request: terms.RequestID}, by.At)); err != nil {
		return Reservation{}, err
	}
	if err := ReleaseHold(ctx, tx, by, terms.RequestID); err != nil {
		return Reservation{}, err
	}
	var id int64
	if err := tx.GetContext(ctx, &id, `
		INSERT INTO reservations (operator_id, code, property_id, check_in, check_out, guests, guest_name, email, phone, language,
			source, channel_code, currency, total, quote, free_cancel_days, late_cancel_percent, self_booked, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19) RETURNING id`,
		by.Operator, NewCode(), p.ID, b.CheckIn, b.CheckOut, b.Guests, b.Name, b.Email, b.Phone, b.Language,
		b.Source, b.ChannelCode, terms.Quote.Total.Currency, terms.Quote.Total.Minor, terms.Quote,
		terms.Policy.FreeCancelDays, terms.Policy.LateCancelPercent, b.Promise != nil, by.At); err != nil {
		return Reservation{}, fmt.Errorf("insert reservation: %w", err)
	}
	if _, err := occupy(ctx, tx, by, Entry{PropertyID: p.ID, Kind: KindStay, Nights: b.Nights, ReservationID: &id}); err != nil {
		return Reservation{}, err
	}
	return announce(ctx, tx, by, id, ChangeBooked, fmt.Sprintf("%s, %s, %s", p.Name, b.Nights, terms.Quote.Total))
}

func (b Booking) cleaned() (Booking, error) {
	guest, err := b.Cleaned()
	b.Guest, b.ChannelCode = guest, strings.TrimSpace(b.ChannelCode)
	b.Source = cmp.Or(Source(strings.ToLower(strings.TrimSpace(string(b.Source)))), Direct)
	return b, cmp.Or(err, b.Validate(), required("guest", b.Name),
		bounded("source", string(b.Source), 40), bounded("channel_code", b.ChannelCode, 60))
}
