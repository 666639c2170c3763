package stays

import (
	"context"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// The two halves of a query for [Reservation] values, for packages that add their own joins and
// conditions. The reservation is r, and its property p.
const (
	ReservationColumns = `r.id, r.code, r.property_id, p.slug AS property_slug, p.name AS property_name, r.check_in, r.check_out,
		r.guests, r.guest_name, r.email, r.phone, r.language, r.source, r.channel_code, r.status, r.currency, r.total, r.quote,
		r.extras, r.paid, r.free_cancel_days, r.late_cancel_percent, r.self_booked, r.cleared, r.door_code, r.version, r.created_at`
	ReservationTables = `reservations r JOIN properties p ON (p.operator_id, p.id) = (r.operator_id, r.property_id)`
)

var errNoReservation = problem.NotFound("there is no such reservation")

// ReservationByID returns one reservation.
func ReservationByID(ctx context.Context, db postgres.Handle, operator, id int64) (Reservation, error) {
	return onlyReservation(selectReservations(ctx, db, operator, `AND r.id = $2`, id))
}

// ReservationByCode returns the reservation with a public code, in capitals or not.
func ReservationByCode(ctx context.Context, db postgres.Handle, operator int64, code string) (Reservation, error) {
	if bounded("code", code, 40) != nil {
		return Reservation{}, errNoReservation
	}
	return onlyReservation(selectReservations(ctx, db, operator, `AND r.code = $2`, strings.ToUpper(code)))
}

// ReservationsByID returns those of some reservations that exist, in order of arrival.
func ReservationsByID(ctx context.Context, db postgres.Handle, operator int64, ids []int64) ([]Reservation, error) {
	return selectReservations(ctx, db, operator, `AND r.id = ANY($2) ORDER BY r.check_in, r.id`, pq.Int64Array(ids))
}

// LockReservation locks a reservation and its property, in the order that every writer uses,
// and returns both as they now are.
func LockReservation(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) (Reservation, *Property, error) {
	r, err := ReservationByID(ctx, tx, by.Operator, id)
	if err != nil {
		return r, nil, err
	}
	p, err := LockProperty(ctx, tx, by, r.PropertyID)
	if err != nil {
		return r, nil, err
	}
	r, err = onlyReservation(selectReservations(ctx, tx, by.Operator, `AND r.id = $2 FOR NO KEY UPDATE OF r`, id))
	return r, p, err
}

func selectReservations(ctx context.Context, db postgres.Handle, operator int64, rest string, args ...any) ([]Reservation, error) {
	var found []Reservation
	query := `SELECT ` + ReservationColumns + ` FROM ` + ReservationTables + ` WHERE r.operator_id = $1 ` + rest
	if err := db.SelectContext(ctx, &found, query, append([]any{operator}, args...)...); err != nil {
		return nil, fmt.Errorf("read reservations: %w", err)
	}
	return found, nil
}

func onlyReservation(found []Reservation, err error) (Reservation, error) {
	if err != nil {
		return Reservation{}, err
	}
	if len(found) == 0 {
		return Reservation{}, errNoReservation
	}
	return found[0], nil
}

// amend sets some columns, whose arguments are numbered from $3, and announces the new version.
func amend(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, change Change, detail, set string, args ...any) (Reservation, error) {
	query := `UPDATE reservations SET version = version + 1, ` + set + ` WHERE operator_id = $1 AND id = $2`
	if _, err := tx.ExecContext(ctx, query, append([]any{by.Operator, id}, args...)...); err != nil {
		return Reservation{}, fmt.Errorf("amend reservation: %w", err)
	}
	return announce(ctx, tx, by, id, change, detail)
}
