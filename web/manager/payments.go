package manager

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/manage"
	"innkeep/internal/audit"
	"innkeep/stays/payments"
	"innkeep/web"
)

func (h handlers) mountPayments() {
	h.Manage.GET("/payments", h.showPayments)
	h.Manage.POST("/payments/stripe", h.changePayments("Guests now pay through Stripe.", func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form *web.Fields) error {
		return h.Stripe.Connect(ctx, tx, by, form.Text("key"), form.Text("webhook_secret"))
	}))
	h.Manage.POST("/payments/switch", h.changePayments("Saved.", func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form *web.Fields) error {
		return payments.Switch(ctx, tx, by, form.Checked("online"))
	}))
	h.Manage.POST("/payments/dealt-with", h.changePayments("", func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form *web.Fields) error {
		return payments.MarkDealtWith(ctx, tx, by, form.Text("reference"))
	}))
}

func (h handlers) showPayments(c echo.Context) (err error) {
	ctx, operator := c.Request().Context(), web.Operator(c)
	page := manage.Payments{WebhookURL: h.BaseURL + "/api/v1/stripe/" + operator.Slug, Paging: web.Paging(c, rowsOnPage)}
	if page.Account, err = payments.AccountOf(ctx, h.DB, operator.ID); err != nil {
		return err
	}
	received, err := payments.Received(ctx, h.DB, operator.ID, page.Paging.Offset(), page.Paging.Limit())
	if err != nil {
		return err
	}
	page.Received = components.Trim(&page.Paging, received)
	return web.Render(c, manage.PaymentsPage(page))
}

func (h handlers) changePayments(notice string, change func(context.Context, *sqlx.Tx, audit.Stamp, *web.Fields) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
			return change(ctx, tx, by, web.ReadFields(c))
		}); err != nil {
			clear(c.Request().PostForm) // A secret is never written back into a page.
			return web.Refuse(c, err, h.showPayments)
		}
		return h.Redirect(c, manage.PaymentsPath, notice)
	}
}
