package manager

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/manage"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/web"
)

func (h handlers) mountHome() {
	h.Manage.GET("/properties/:slug", h.showDetails)
	h.Manage.POST("/properties/:slug", h.editHome(readDetails, h.showDetails, ""))
	h.Manage.GET("/properties/:slug/terms", h.showTerms)
	h.Manage.POST("/properties/:slug/terms", h.editHome(readTerms, h.showTerms, "/terms"))
	h.Manage.GET("/properties/:slug/arrival", h.showArrival)
	h.Manage.POST("/properties/:slug/arrival", h.editHome(readTimes, h.showArrival, "/arrival"))
}

// editHome serves a form that sets some of a home's fields. A refused form is shown again by page,
// and a saved one leads to the home's address with part appended.
func (h handlers) editHome(read func(echo.Context, *stays.Property) error, page echo.HandlerFunc, part string) echo.HandlerFunc {
	return func(c echo.Context) error {
		home, err := h.Property(c)
		if err != nil {
			return err
		}
		err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
			_, err := stays.EditProperty(ctx, tx, by, home.ID, func(p *stays.Property) error { return read(c, p) })
			return err
		})
		if err != nil {
			return web.Refuse(c, err, page)
		}
		return h.Redirect(c, manage.HomePath(home)+part, "Saved.")
	}
}

func (h handlers) showDetails(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	team, err := accounts.Users(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, manage.DetailsPage(home, team))
}

func readDetails(c echo.Context, p *stays.Property) error {
	form := web.ReadFields(c)
	p.Name, p.City, p.CityAliases = form.Text("name"), form.Text("city"), form.List("city_aliases")
	p.Timezone, p.Address = form.Text("timezone"), form.Text("address")
	p.Description, p.Amenities, p.MaxGuests = form.Text("description"), form.List("amenities"), form.Int("max_guests")
	p.Bedrooms, p.OwnerID = nil, nil
	if form.Text("bedrooms") != "" {
		p.Bedrooms = new(form.Int("bedrooms"))
	}
	if form.Text("owner") != "" {
		p.OwnerID = new(form.ID("owner"))
	}
	return form.Err()
}

func (h handlers) showTerms(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	return web.Render(c, manage.TermsPage(home))
}

func readTerms(c echo.Context, p *stays.Property) error {
	form := web.ReadFields(c)
	p.Listed, p.OnRequest = form.Checked("listed"), form.Checked("on_request")
	p.FreeCancelDays, p.LateCancelPercent = form.Int("free_cancel_days"), form.Int("late_cancel_percent")
	return form.Err()
}

func (h handlers) showArrival(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	path, err := access.ArrivalPath(c.Request().Context(), h.DB, web.Operator(c).ID, home.ID)
	if err != nil {
		return err
	}
	return web.Render(c, manage.ArrivalPage(home, h.BaseURL+path))
}

func readTimes(c echo.Context, p *stays.Property) error {
	form := web.ReadFields(c)
	form.Require("check_in_time", "check_out_time")
	p.CheckInTime = web.ParseField(form, "check_in_time", clock.ParseTimeOfDay)
	p.CheckOutTime = web.ParseField(form, "check_out_time", clock.ParseTimeOfDay)
	p.AccessLeadHours, p.EmergencyNumber = form.Int("access_lead_hours"), form.Text("emergency_number")
	return form.Err()
}
