package manager

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/manage"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/web"
)

func (h handlers) mountTokens() {
	h.Manage.GET("/tokens", h.showTokens)
	h.Manage.POST("/tokens", h.makeToken)
	h.Manage.POST("/tokens/:id/revoke", h.revokeToken)
}

func (h handlers) showTokens(c echo.Context) error { return h.showTokensWith(c, "") }

func (h handlers) showTokensWith(c echo.Context, secret string) error {
	tokens, err := accounts.APITokens(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, manage.TokensPage(tokens, secret))
}

func (h handlers) makeToken(c echo.Context) error {
	var secret string
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		secret, err = accounts.CreateAPIToken(ctx, tx, by, c.FormValue("name"))
		return err
	})
	if err != nil {
		return web.Refuse(c, err, h.showTokens)
	}
	return h.showTokensWith(c, secret)
}

func (h handlers) revokeToken(c echo.Context) error {
	id, err := web.PathID(c, "id")
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return accounts.RevokeAPIToken(ctx, tx, by, id)
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, manage.TokensPath, "The token is revoked.")
}
