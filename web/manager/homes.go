package manager

import (
	"context"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/manage"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/money"
	"innkeep/stays"
	"innkeep/stays/photos"
	"innkeep/web"
)

const rowsOnPage = 50

func (h handlers) mountHomes() {
	h.Manage.GET("/properties", h.listHomes)
	h.Manage.GET("/new-home", h.draftHome) // not under /properties, where it could be a home's slug
	h.Manage.POST("/properties", h.addHome)
}

func (h handlers) listHomes(c echo.Context) error {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	list := manage.Homes{Paging: web.Paging(c, rowsOnPage), Search: web.ReadFields(c).Text("q")}
	homes, err := stays.ListProperties(ctx, h.DB, operator, stays.PropertyFilter{Text: list.Search}, list.Paging.Offset(), list.Paging.Limit())
	if err != nil {
		return err
	}
	list.Homes = components.Trim(&list.Paging, homes)
	ids := make([]int64, len(list.Homes))
	for i, home := range list.Homes {
		ids[i] = home.ID
	}
	if list.Covers, err = photos.Covers(ctx, h.DB, operator, ids...); err != nil {
		return err
	}
	if list.Actors, err = accounts.ReadActors(ctx, h.DB, operator); err != nil {
		return err
	}
	return web.Render(c, manage.HomesPage(list))
}

// draftHome suggests the place and currency of a home that the operator has already.
func (h handlers) draftHome(c echo.Context) error {
	like, err := h.firstHome(c)
	if err != nil {
		return err
	}
	home := stays.NewProperty()
	home.City, home.Timezone, home.Currency = like.City, like.Timezone, like.Currency
	return web.Render(c, manage.NewHomePage(home))
}

// firstHome returns the first of the operator's homes, or a blank one if it has none.
func (h handlers) firstHome(c echo.Context) (*stays.Property, error) {
	homes, err := stays.ListProperties(c.Request().Context(), h.DB, web.Operator(c).ID, stays.PropertyFilter{}, 0, 1)
	if len(homes) == 0 {
		return stays.NewProperty(), err
	}
	return homes[0], nil
}

func (h handlers) addHome(c echo.Context) error {
	form, home := web.ReadFields(c), stays.NewProperty()
	home.Name, home.City, home.Timezone = form.Text("name"), form.Text("city"), form.Text("timezone")
	home.MaxGuests, home.Currency = form.Int("max_guests"), readCurrency(form)
	home.NightlyRate = form.Amount("nightly_rate", home.Currency).Minor
	err := h.WriteForm(c, form, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return stays.AddProperty(ctx, tx, by, home)
	})
	if err != nil {
		return web.Refuse(c, err, h.draftHome)
	}
	return h.Redirect(c, manage.HomePath(home), home.Name+" is added, and guests can book it.")
}

func readCurrency(form *web.Fields) string {
	return web.ParseField(form, "currency", func(text string) (string, error) {
		zero, err := money.Parse("0", strings.ToUpper(text))
		return zero.Currency, err
	})
}
