package staff

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/reservations"
	"innkeep/internal/accounts"
	"innkeep/internal/token"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/booking"
	"innkeep/stays/timeline"
	"innkeep/web"
)

const (
	reservationsOnPage = 50
	mostWaiting        = 20
)

func (h handlers) mountReservations() {
	h.Staff.GET("/reservations", h.listReservations)
	h.Staff.GET("/reservations/:code", h.showReservation)
}

func (h handlers) listReservations(c echo.Context) error {
	ctx, operator, query := c.Request().Context(), web.Operator(c).ID, web.ReadFields(c)
	list := reservations.List{Paging: web.Paging(c, reservationsOnPage), Now: h.Clock.Now()}
	// A search looks through every reservation, whichever tab it was typed on.
	list.Filter.Text = query.Text("q")
	if list.Filter.Text == "" {
		list.Filter.View = cmp.Or(stays.View(query.Text("view")), stays.ViewUpcoming)
	}
	if slug := query.Text("property"); slug != "" {
		home, err := h.PropertyBySlug(c, slug)
		if err != nil {
			return err
		}
		list.Home, list.Filter.Property = home.Slug, home.ID
	}
	found, err := stays.ListReservations(ctx, h.DB, operator, list.Filter, list.Now, list.Paging.Offset(), list.Paging.Limit())
	if err != nil {
		return err
	}
	list.Reservations = components.Trim(&list.Paging, found)
	if list.Waiting, err = booking.Waiting(ctx, h.DB, operator, mostWaiting); err != nil {
		return err
	}
	// Read last, so that it has every home that the rows above name.
	if list.Portfolio, err = h.Portfolio(c); err != nil {
		return err
	}
	return web.Render(c, reservations.ListPage(list))
}

func (h handlers) showReservation(c echo.Context) error { return h.showReservationWith(c, "") }

func (h handlers) showReservationWith(c echo.Context, newLink string) (err error) {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	d := reservations.Detail{NewLink: newLink, Nonce: token.Code(16), Now: h.Clock.Now()}
	if d.Reservation, err = h.Reservation(c); err != nil {
		return err
	}
	if d.Home, err = stays.PropertyByID(ctx, h.DB, operator, d.PropertyID); err != nil {
		return err
	}
	if d.Waiting, err = booking.WaitingFor(ctx, h.DB, operator, d.ID); err != nil {
		return err
	}
	if d.Ledger, err = stays.Ledger(ctx, h.DB, operator, d.ID); err != nil {
		return err
	}
	if d.Timeline, err = timeline.Of(ctx, h.DB, operator, d.Reservation); err != nil {
		return err
	}
	if d.Actors, err = accounts.ReadActors(ctx, h.DB, operator); err != nil {
		return err
	}
	if d.LiveLinks, err = access.LiveLinks(ctx, h.DB, operator, d.ID); err != nil {
		return err
	}
	return web.Render(c, reservations.DetailPage(d))
}
