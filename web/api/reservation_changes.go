package api

import (
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/web"
)

type amendment func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, home *stays.Property, body []byte) (stays.Reservation, error)

// amend applies the request's body to the path's reservation under its lock, and answers with the result.
func (h handlers) amend(apply amendment) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, err := h.Reservation(c)
		if err != nil {
			return err
		}
		body, err := web.ReadBody(c)
		if err != nil {
			return err
		}
		err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
			locked, home, err := stays.LockReservation(ctx, tx, by, r.ID)
			if err == nil {
				r, err = apply(ctx, tx, by, locked, home, body)
			}
			return err
		})
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, reservationOf(r))
	}
}

func changeReservation(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, _ *stays.Property, body []byte) (stays.Reservation, error) {
	in := stayDetails{r.CheckIn.String(), r.CheckOut.String(), r.Guests, r.Name, r.Email, r.Phone, string(r.Language), r.DoorCode}
	if err := web.DecodeJSON(body, &in); err != nil {
		return r, err
	}
	nights, guest, err := in.read()
	if err == nil && (nights != r.Nights || in.Guests != r.Guests) {
		r, err = stays.Move(ctx, tx, by, r.ID, nights, in.Guests, nil)
	}
	if err == nil && guest != r.Guest {
		r, err = stays.SetGuest(ctx, tx, by, r.ID, guest)
	}
	if err == nil && in.DoorCode != r.DoorCode {
		r, err = stays.SetDoorCode(ctx, tx, by, r.ID, in.DoorCode)
	}
	return r, err
}

type cancellation struct {
	Fee string `json:"fee"`
}

func cancelReservation(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, home *stays.Property, body []byte) (stays.Reservation, error) {
	in := cancellation{Fee: r.CancellationFee(home.Today(by.At)).Decimal()}
	if err := web.DecodeJSON(body, &in); err != nil {
		return r, err
	}
	var read valueReader
	fee := read.amount("fee", in.Fee, r.Currency)
	if read.err != nil {
		return r, read.err
	}
	return stays.Cancel(ctx, tx, by, r.ID, fee)
}

type newPayment struct {
	Amount    string `json:"amount"`
	Note      string `json:"note"`
	Reference string `json:"reference"`
}

func recordPayment(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, _ *stays.Property, body []byte) (stays.Reservation, error) {
	var in newPayment
	if err := web.DecodeJSON(body, &in); err != nil {
		return r, err
	}
	var read valueReader
	amount := read.amount("amount", in.Amount, r.Currency)
	if read.err != nil {
		return r, read.err
	}
	if in.Reference != "" {
		// One transfer may pay for two stays, and must never be mistaken for a provider's own reference.
		in.Reference = "api:" + r.Code + ":" + in.Reference
	}
	return stays.RecordPayment(ctx, tx, by, r.ID, amount, in.Note, in.Reference)
}
