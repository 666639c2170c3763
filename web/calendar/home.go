package calendar

import (
	"cmp"
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	views "innkeep/components/calendar"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/planner"
	"innkeep/web"
)

const daysListed = 730

func (h handlers) showHome(c echo.Context) error {
	ctx, operator, now := c.Request().Context(), web.Operator(c).ID, h.Clock.Now()
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	query := web.ReadFields(c) // only suggestions, so one that cannot be read is left out
	chosen := daysFrom(cmp.Or(query.OptionalDate("check_in"), home.Today(now)), 1)
	chosen.CheckOut = cmp.Or(query.OptionalDate("check_out"), chosen.CheckOut)
	window := daysFrom(cmp.Or(query.OptionalDate("from"), home.Today(now)), daysListed)

	rows, err := planner.Rows(ctx, h.DB, operator, []*stays.Property{home}, window, now)
	if err != nil {
		return err
	}
	actors, err := accounts.ReadActors(ctx, h.DB, operator)
	if err != nil {
		return err
	}
	return web.Render(c, views.HomePage(rows[0], chosen, actors))
}

func (h handlers) block(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	form := web.ReadFields(c)
	nights := form.Nights()
	err = h.WriteForm(c, form, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.Block(ctx, tx, by, home.ID, nights, by.Actor, form.Text("note"))
		return err
	})
	if err != nil {
		return web.Refuse(c, err, h.showHome)
	}
	return h.Redirect(c, homePath(c, home), "Blocked "+components.Dates(nights)+".")
}

func (h handlers) unblock(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	id, err := web.PathID(c, "id")
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		block, err := stays.BlockByID(ctx, tx, by.Operator, home.ID, id)
		if err != nil {
			return err
		}
		if !block.MayBeLiftedBy(web.User(c)) {
			return problem.Forbidden("only whoever closed these nights can open them")
		}
		return stays.Unblock(ctx, tx, by, home.ID, id)
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, homePath(c, home), "Those nights are back on sale.")
}

func homePath(c echo.Context, home *stays.Property) string {
	return views.Path(web.User(c).Role) + "/" + home.Slug
}
