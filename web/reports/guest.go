package reports

import (
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/agent/privacy"
	view "innkeep/components/reports"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/web"
)

func (h handlers) showData(c echo.Context) error {
	days, err := privacy.Retention(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, view.DataPage(days))
}

func (h handlers) setRetention(c echo.Context) error {
	form := web.ReadFields(c)
	days := form.Int("days")
	if err := h.WriteForm(c, form, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return privacy.SetRetention(ctx, tx, by, days)
	}); err != nil {
		return web.Refuse(c, err, h.showData)
	}
	return h.Redirect(c, view.DataPath, "Saved.")
}

func (h handlers) showGuest(c echo.Context) error {
	guest, err := privacy.Find(c.Request().Context(), h.DB, web.Operator(c).ID, c.FormValue("who"))
	if problem.KindOf(err) == problem.KindNotFound {
		err = problem.Invalid("%w", err) // Here it is a slip in the form, not a missing page.
	}
	if err != nil {
		return web.Refuse(c, err, h.showData)
	}
	return web.Render(c, view.GuestPage(c.FormValue("who"), guest))
}

func (h handlers) exportGuest(c echo.Context) error {
	var dossier privacy.Dossier
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		guest, err := privacy.Find(ctx, tx, by.Operator, c.FormValue("who"))
		if err != nil {
			return err
		}
		if dossier, err = privacy.Export(ctx, tx, by.Operator, guest); err != nil {
			return err
		}
		return audit.Record(ctx, tx, by, "guest.exported", "guests", "")
	}); err != nil {
		return err
	}
	web.Attach(c, "guest.json")
	return c.JSONPretty(http.StatusOK, dossier, "  ")
}

func (h handlers) eraseGuest(c echo.Context) error {
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return privacy.Erase(ctx, tx, by, c.FormValue("who"))
	}); err != nil {
		return web.Refuse(c, err, h.showGuest)
	}
	return h.Redirect(c, view.DataPath, "The guest has been erased.")
}
