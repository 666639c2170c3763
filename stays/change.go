package stays

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/money"
	"innkeep/internal/problem"
)

// Move gives a reservation other nights or another party; if it refuses, nothing has changed.
// With no agreed quote a direct stay is priced from the rates, with no fee, and a channel's keeps its price.
func Move(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, nights Nights, guests int, agreed *Quote) (Reservation, error) {
	if err := nights.Validate(); err != nil {
		return Reservation{}, err
	}
	r, p, err := lockConfirmed(ctx, tx, by, id)
	if err != nil {
		return r, err
	}
	if guests != r.Guests {
		if err := p.sleeps(guests); err != nil {
			return r, err
		}
	}
	if err := CheckFree(ctx, tx, by.Operator, p.ID, nights, Own{Reservation: id}, by.At); err != nil {
		return r, err
	}
	if agreed == nil && r.Source == Direct {
		agreed = new(p.Quote(nights, guests))
	}
	if agreed != nil {
		if agreed.Total.Currency != r.Currency {
			return r, problem.Conflict("the stay was priced in %s and the home now charges in %s", r.Currency, agreed.Total.Currency)
		}
		r.Quote, r.TotalMinor = agreed, &agreed.Total.Minor
	}
	if err := vacate(ctx, tx, by, id); err != nil {
		return r, err
	}
	if _, err := occupy(ctx, tx, by, Entry{PropertyID: p.ID, Kind: KindStay, Nights: nights, ReservationID: &id}); err != nil {
		return r, err
	}
	return amend(ctx, tx, by, id, ChangeMoved, fmt.Sprintf("%s for %d, was %s for %d", nights, guests, r.Nights, r.Guests),
		`check_in = $3, check_out = $4, guests = $5, total = $6, quote = $7`, nights.CheckIn, nights.CheckOut, guests, r.TotalMinor, r.Quote)
}

// Cancel frees a reservation's nights. Its total becomes the fee, so its balance shows any refund due.
func Cancel(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, fee money.Amount) (Reservation, error) {
	if err := price("fee", fee.Minor, 0); err != nil {
		return Reservation{}, err
	}
	r, _, err := lockConfirmed(ctx, tx, by, id)
	if err != nil {
		return r, err
	}
	if err := vacate(ctx, tx, by, id); err != nil {
		return r, err
	}
	return amend(ctx, tx, by, id, ChangeCancelled, "fee "+r.amount(fee.Minor).String(), `status = 'cancelled', total = $3`, fee.Minor)
}

// SetGuest corrects who a reservation is for.
func SetGuest(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, guest Guest) (Reservation, error) {
	guest, err := guest.Cleaned()
	if err != nil {
		return Reservation{}, err
	}
	return amend(ctx, tx, by, id, ChangeContact, "", `guest_name = $3, email = $4, phone = $5, language = $6`,
		guest.Name, guest.Email, guest.Phone, guest.Language)
}

func lockConfirmed(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) (Reservation, *Property, error) {
	r, p, err := LockReservation(ctx, tx, by, id)
	if err == nil && r.Status != Confirmed {
		err = problem.Conflict("reservation %s is already cancelled", r.Code)
	}
	return r, p, err
}

func vacate(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, reservationID int64) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM calendar_entries WHERE operator_id = $1 AND reservation_id = $2`, by.Operator, reservationID)
	return err
}
