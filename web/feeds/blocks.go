package feeds

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	view "innkeep/components/feeds"
	"innkeep/components/reservations"
	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/web"
)

func (h handlers) showBlock(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	id, err := web.PathID(c, "id")
	if err != nil {
		return err
	}
	block, err := channels.BlockByID(c.Request().Context(), h.DB, web.Operator(c).ID, home.ID, id)
	if err != nil {
		return err
	}
	return web.Render(c, view.BlockPage(home, block))
}

func (h handlers) adoptBlock(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	form := web.ReadFields(c)
	sale := channels.Sale{
		PropertyID: home.ID, Nights: form.Nights(), Guests: form.Int("guests"), Code: form.Text("code"),
		Guest: stays.Guest{Name: form.Text("guest"), Email: form.Text("email"), Phone: form.Text("phone")},
	}
	var code string
	err = h.WriteForm(c, form, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		code, err = channels.Adopt(ctx, tx, by, sale)
		return err
	})
	if err != nil {
		return web.Refuse(c, err, h.showBlock)
	}
	return h.Redirect(c, reservations.PathOf(code), "It is now a stay.")
}
