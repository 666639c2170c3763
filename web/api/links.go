package api

import (
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/stays/access"
)

func (h handlers) mountLinks() {
	h.API.POST("/reservations/:code/links", h.makeStayLink)
	h.API.DELETE("/reservations/:code/links", h.revokeStayLinks)
}

type stayLink struct {
	URL   string `json:"url"`
	Token string `json:"token"`
}

func (h handlers) makeStayLink(c echo.Context) error {
	address, secret, err := h.NewStayLink(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, stayLink{URL: address, Token: secret})
}

func (h handlers) revokeStayLinks(c echo.Context) error {
	r, err := h.Reservation(c)
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return access.RevokeLinks(ctx, tx, by, r)
	})
	if err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}
