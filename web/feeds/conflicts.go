package feeds

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	view "innkeep/components/feeds"
	"innkeep/internal/audit"
	"innkeep/stays/channels"
	"innkeep/web"
)

func (h handlers) listConflicts(c echo.Context) error {
	conflicts, err := channels.Conflicts(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, view.ConflictsPage(conflicts))
}

func (h handlers) dismissConflict(c echo.Context) error {
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return channels.Dismiss(ctx, tx, by, c.Param("id"))
	}); err != nil {
		return err
	}
	return h.Redirect(c, view.ConflictsPath, "Dismissed.")
}
