package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"innkeep/internal/accounts"
	"innkeep/web"
)

func (h handlers) mountStripe() {
	const largestEvent = 1 << 20
	h.AllowBody(h.GuestAPI.POST("/stripe/:operator", h.hearStripe), largestEvent)
}

// hearStripe takes a webhook, whose signature is its credential.
func (h handlers) hearStripe(c echo.Context) error {
	ctx := c.Request().Context()
	operator, err := accounts.OperatorBySlug(ctx, h.DB, c.Param("operator"))
	if err != nil {
		return err
	}
	payload, err := web.ReadBody(c)
	if err != nil {
		return err
	}
	if err := h.Stripe.Hear(ctx, operator.ID, payload, c.Request().Header.Get("Stripe-Signature")); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}
