package stays

import (
	"context"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
)

// Change says what happened to a reservation.
type Change string

// The things that happen to a reservation.
const (
	ChangeBooked    Change = "booked"
	ChangeMoved     Change = "changed" // its nights or its party
	ChangeCancelled Change = "cancelled"
	ChangeContact   Change = "contact_changed"
	ChangeDoorCode  Change = "door_code_changed"
	ChangeCleared   Change = "cleared"
	ChangePaid      Change = "paid"
	ChangeCharged   Change = "charged"
)

// ReservationChanged is the job that tells the packages above about a change. Imports raise none.
type ReservationChanged struct {
	Operator    int64  `json:"operator"`
	Reservation int64  `json:"reservation"`
	Version     int    `json:"version"` // the reservation's, once changed
	Change      Change `json:"change"`
	Actor       string `json:"actor"`
}

// Kind names the job.
func (ReservationChanged) Kind() string { return "reservation_changed" }

// announce logs a change, raises its event, and returns the reservation as it now is.
func announce(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, change Change, detail string) (Reservation, error) {
	r, err := ReservationByID(ctx, tx, by.Operator, id)
	if err != nil {
		return r, err
	}
	if err := audit.Record(ctx, tx, by, "reservation."+string(change), r.Subject(), detail); err != nil {
		return r, err
	}
	return r, jobs.Enqueue(ctx, tx, ReservationChanged{Operator: by.Operator, Reservation: id, Version: r.Version, Change: change, Actor: by.Actor})
}
