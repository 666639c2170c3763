package manager

import (
	"context"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/rota"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues/alerts"
	"innkeep/web"
)

func (h handlers) mountWebhooks() {
	h.Manage.GET("/rota/webhooks", h.showWebhooks)
	h.Manage.POST("/rota/webhooks", h.addWebhook)
	h.Manage.POST("/rota/webhooks/:id/test", h.onWebhook(alerts.TryWebhook, "A test is on its way. Reload this page for the result."))
	h.Manage.POST("/rota/webhooks/:id/remove", h.onWebhook(alerts.RemoveWebhook, "The webhook is removed."))
}

func (h handlers) showWebhooks(c echo.Context) error {
	hooks, err := alerts.Webhooks(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, rota.WebhooksPage(hooks))
}

func (h handlers) addWebhook(c echo.Context) error {
	form := web.ReadFields(c)
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return alerts.AddWebhook(ctx, tx, by, alerts.Format(form.Text("format")), form.Text("url"))
	})
	if err != nil {
		return web.Refuse(c, err, h.showWebhooks)
	}
	return h.Redirect(c, rota.WebhooksPath, "The webhook is added. Send a test to see that it arrives.")
}

func (h handlers) onWebhook(act func(context.Context, *sqlx.Tx, audit.Stamp, int64) error, done string) echo.HandlerFunc {
	return func(c echo.Context) error {
		id, err := web.PathID(c, "id")
		if err != nil {
			return err
		}
		err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
			hooks, err := alerts.Webhooks(ctx, tx, by.Operator)
			if err != nil {
				return err
			}
			if !slices.ContainsFunc(hooks, func(hook alerts.Webhook) bool { return hook.ID == id }) {
				return problem.NotFound("there is no such webhook")
			}
			return act(ctx, tx, by, id)
		})
		if err != nil {
			return err
		}
		return h.Redirect(c, rota.WebhooksPath, done)
	}
}
