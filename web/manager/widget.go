package manager

import (
	"context"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/manage"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/web"
)

func (h handlers) mountWidget() {
	h.Manage.GET("/widget", h.showWidget)
	h.Manage.POST("/widget", h.saveWidgetOrigins)
}

func (h handlers) showWidget(c echo.Context) error {
	operator := web.Operator(c)
	origins, err := accounts.WidgetOrigins(c.Request().Context(), h.DB, operator.ID)
	if err != nil {
		return err
	}
	return web.Render(c, manage.WidgetPage(origins, h.BaseURL+operator.SitePath()+"/widget.js"))
}

func (h handlers) saveWidgetOrigins(c echo.Context) error {
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return accounts.SetWidgetOrigins(ctx, tx, by, strings.Fields(strings.ReplaceAll(c.FormValue("origins"), ",", " ")))
	})
	if err != nil {
		return web.Refuse(c, err, h.showWidget)
	}
	return h.Redirect(c, manage.WidgetPath, "The sites are saved.")
}
