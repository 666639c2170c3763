package staff

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/reservations"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/web"
)

func (h handlers) mountNewReservation() {
	h.Staff.GET("/reservations/new", h.draftReservation)
	h.Staff.POST("/reservations", h.book)
	h.Staff.GET("/quote", h.quote)
}

func (h handlers) draftReservation(c echo.Context) error {
	portfolio, err := h.Portfolio(c)
	if err != nil {
		return err
	}
	query := web.ReadFields(c) // only suggestions, so one that cannot be read is left empty
	return web.Render(c, reservations.NewPage(reservations.Draft{Homes: portfolio.Homes, Home: query.Text("property"), Nights: stays.Nights{
		CheckIn: query.OptionalDate("check_in"), CheckOut: query.OptionalDate("check_out"),
	}}))
}

func (h handlers) book(c echo.Context) error {
	form := web.ReadFields(c)
	stay := stays.Booking{
		Nights: form.Nights(), Guests: form.Int("guests"), Guest: readGuest(form),
		Source: stays.Source(form.Text("source")), ChannelCode: form.Text("channel_code"),
	}
	home, err := h.chosenHome(c, form)
	if err != nil {
		return web.Refuse(c, err, h.draftReservation)
	}
	stay.PropertyID = home.ID
	caveat := h.refreshFeeds(c, stay.Source, home.ID)
	var r stays.Reservation
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		r, err = stays.Book(ctx, tx, by, stay)
		return err
	})
	if err != nil {
		return web.Refuse(c, err, h.draftReservation)
	}
	return h.Redirect(c, reservations.PathOf(r.Code), "Booked."+caveat)
}

// quote answers a half-filled form with its price, or with what is missing.
func (h handlers) quote(c echo.Context) error {
	form := web.ReadFields(c)
	nights, guests := form.Nights(), form.Int("guests")
	home, err := h.chosenHome(c, form)
	if problem.KindOf(err) == problem.KindInvalid {
		return web.Render(c, reservations.NoPrice("Choose a home and dates to see the price."))
	} else if err != nil {
		return err
	}
	preview, err := stays.PreviewStay(c.Request().Context(), h.DB, web.Operator(c).ID, home, nights, guests, h.Clock.Now())
	if problem.KindOf(err) == problem.KindInvalid {
		return web.Render(c, reservations.NoPrice(web.Explain(err)))
	} else if err != nil {
		return err
	}
	return web.Render(c, components.PricePreview(preview))
}

// chosenHome returns the form's home, once its other fields have been read without fault.
func (h handlers) chosenHome(c echo.Context, form *web.Fields) (*stays.Property, error) {
	if form.Text("property") == "" {
		return nil, problem.Invalid("choose a home")
	}
	if err := form.Err(); err != nil {
		return nil, err
	}
	return h.PropertyBySlug(c, form.Text("property"))
}

func readGuest(form *web.Fields) stays.Guest {
	guest := stays.Guest{Name: form.Text("guest"), Email: form.Text("email"), Phone: form.Text("phone")}
	if language, spoken := i18n.Parse(form.Text("language")); spoken {
		guest.Language = language
	}
	return guest
}
