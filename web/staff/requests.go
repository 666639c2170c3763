package staff

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/reservations"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays/booking"
	"innkeep/web"
)

func (h handlers) mountRequests() {
	h.Staff.POST("/requests/:id/approve", h.approveRequest)
	h.Staff.POST("/requests/:id/turn-down", h.turnRequestDown)
}

func (h handlers) approveRequest(c echo.Context) error {
	id, err := web.PathID(c, "id")
	if err != nil {
		return err
	}
	offer, err := booking.Get(c.Request().Context(), h.DB, web.Operator(c).ID, id)
	if err != nil {
		return err
	}
	// A calendar that is still out of date stops nothing: that is what a person was asked to judge.
	h.Desk.Refresh(c.Request().Context(), web.Operator(c).ID, offer.PropertyID)
	var result booking.Result
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		result, err = booking.Approve(ctx, tx, by, id)
		return err
	})
	if err == nil && result.Outcome == booking.Refused {
		err = problem.Conflict("it could not be done, and the guest will be told: %w", result.Obstacle)
	}
	if err != nil {
		return web.Refuse(c, err, h.listReservations)
	}
	return h.Redirect(c, reservations.PathOf(result.Reservation.Code), "Approved. The guest will be told.")
}

func (h handlers) turnRequestDown(c echo.Context) error {
	id, err := web.PathID(c, "id")
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return booking.TurnDown(ctx, tx, by, id)
	})
	if err != nil {
		return web.Refuse(c, err, h.listReservations)
	}
	return h.Redirect(c, reservations.Path, "Turned down. The guest will be told.")
}
