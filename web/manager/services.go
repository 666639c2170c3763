package manager

import (
	"context"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/rota"
	"innkeep/internal/audit"
	"innkeep/issues/visits"
	"innkeep/stays"
	"innkeep/web"
)

func (h handlers) mountServices() {
	h.Manage.GET("/services", h.showServices)
	h.Manage.POST("/services", h.saveService)
	h.Manage.POST("/services/:id", h.saveService)
}

func (h handlers) showServices(c echo.Context) error {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	services, err := visits.Services(ctx, h.DB, operator)
	if err != nil {
		return err
	}
	team, err := h.roster(c)
	if err != nil {
		return err
	}
	homes, err := stays.Properties(ctx, h.DB, operator)
	if err != nil {
		return err
	}
	currency := "EUR"
	if len(homes) > 0 {
		currency = homes[0].Currency
	}
	return web.Render(c, rota.ServicesPage(services, team, currency))
}

func (h handlers) saveService(c echo.Context) error {
	service, err := readService(c)
	if err == nil {
		err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
			return visits.SaveService(ctx, tx, by, &service)
		})
	}
	if err != nil {
		return web.Refuse(c, err, h.showServices)
	}
	return h.Redirect(c, rota.ServicesPath, service.Name+" is saved.")
}

func readService(c echo.Context) (s visits.Service, err error) {
	form := web.ReadFields(c)
	s = visits.Service{Name: form.Text("name"), Minutes: form.Int("minutes"), Currency: strings.ToUpper(form.Text("currency")), Offered: form.Checked("offered")}
	s.PriceMinor, s.Users = form.Amount("price", s.Currency).Minor, form.IDs("people")
	if c.Param("id") != "" {
		if s.ID, err = web.PathID(c, "id"); err != nil {
			return s, err
		}
	}
	return s, form.Err()
}
