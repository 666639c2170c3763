package api

import (
	"context"
	"net/http"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/web"
)

func (h handlers) mountReservations() {
	h.API.GET("/reservations", h.listReservations)
	h.API.POST("/reservations", h.book)
	h.API.GET("/reservations/:code", h.showReservation)
	h.API.PATCH("/reservations/:code", h.amend(changeReservation))
	h.API.POST("/reservations/:code/cancellation", h.amend(cancelReservation))
	h.API.POST("/reservations/:code/payments", h.amend(recordPayment))
}

type reservationItem struct {
	Code     string `json:"code"`
	Property string `json:"property"`
	stays.Nights
	Guests      *int           `json:"guests"`
	Guest       *string        `json:"guest"`
	Email       *string        `json:"email"`
	Phone       *string        `json:"phone"`
	Language    *i18n.Language `json:"language"`
	Source      stays.Source   `json:"source"`
	ChannelCode *string        `json:"channel_code"`
	Status      stays.Status   `json:"status"`
	Currency    string         `json:"currency"`
	Total       *string        `json:"total"`
	Paid        string         `json:"paid"`
	Balance     *string        `json:"balance"`
	CreatedAt   time.Time      `json:"created_at"`
}

func reservationOf(r stays.Reservation) reservationItem {
	item := reservationItem{
		Code: r.Code, Property: r.PropertySlug, Nights: r.Nights, Guests: orNull(r.Guests),
		Guest: orNull(r.Name), Email: orNull(r.Email), Phone: orNull(r.Phone), Language: orNull(r.Language),
		Source: r.Source, ChannelCode: orNull(r.ChannelCode), Status: r.Status,
		Currency: r.Currency, Paid: r.Paid().Decimal(), CreatedAt: r.CreatedAt.UTC(),
	}
	if total, known := r.Total(); known {
		item.Total = new(total.Decimal())
	}
	if r.BalanceKnown() {
		item.Balance = new(r.Balance().Decimal())
	}
	return item
}

func (h handlers) listReservations(c echo.Context) error {
	ctx, operator, page := c.Request().Context(), web.Operator(c).ID, paging(c)
	filter := stays.ReservationFilter{View: stays.View(c.QueryParam("view")), Text: c.QueryParam("q")}
	if slug := c.QueryParam("property"); slug != "" {
		home, err := h.PropertyBySlug(c, slug)
		if err != nil {
			return err
		}
		filter.Property = home.ID
	}
	found, err := stays.ListReservations(ctx, h.DB, operator, filter, h.Clock.Now(), page.Offset(), page.Limit())
	if err != nil {
		return err
	}
	return answerPage(c, page, found, reservationOf)
}

func (h handlers) showReservation(c echo.Context) error {
	r, err := h.Reservation(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, reservationOf(r))
}

// stayDetails is the part of a reservation that can be changed.
type stayDetails struct {
	CheckIn  string `json:"check_in"`
	CheckOut string `json:"check_out"`
	Guests   int    `json:"guests"`
	Guest    string `json:"guest"`
	Email    string `json:"email"`
	Phone    string `json:"phone"`
	Language string `json:"language"`
	DoorCode string `json:"door_code"`
}

func (in stayDetails) read() (stays.Nights, stays.Guest, error) {
	var read valueReader
	nights, guest := read.nights(in.CheckIn, in.CheckOut), stays.Guest{Name: in.Guest, Email: in.Email, Phone: in.Phone}
	if language, spoken := i18n.Parse(in.Language); spoken {
		guest.Language = language
	} else if in.Language != "" {
		read.keep("language", problem.Invalid("must be one of %v", i18n.Languages))
	}
	return nights, guest, read.err
}

type newReservation struct {
	stayDetails
	Property    string       `json:"property"`
	Source      stays.Source `json:"source"`
	ChannelCode string       `json:"channel_code"`
}

func (h handlers) book(c echo.Context) error {
	var in newReservation
	if err := web.ReadJSON(c, &in); err != nil {
		return err
	}
	if in.Property == "" {
		return problem.Invalid("property: is required")
	}
	nights, guest, err := in.read()
	if err != nil {
		return err
	}
	var r stays.Reservation
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		home, err := stays.PropertyBySlug(ctx, tx, by.Operator, in.Property)
		if err != nil {
			return err
		}
		r, err = stays.Book(ctx, tx, by, stays.Booking{
			PropertyID: home.ID, Nights: nights, Guests: in.Guests, Guest: guest, Source: in.Source, ChannelCode: in.ChannelCode,
		})
		if err == nil && in.DoorCode != "" {
			r, err = stays.SetDoorCode(ctx, tx, by, r.ID, in.DoorCode)
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, reservationOf(r))
}
