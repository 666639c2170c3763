package api

import (
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/web"
)

func (h handlers) mountProperties() {
	h.API.GET("/properties", h.listProperties)
	h.API.POST("/properties", h.addProperty)
	h.API.GET("/properties/:slug", h.showProperty)
	h.API.PATCH("/properties/:slug", h.changeProperty)
}

func (h handlers) listProperties(c echo.Context) error {
	page, filter := paging(c), stays.PropertyFilter{Text: c.QueryParam("q")}
	homes, err := stays.ListProperties(c.Request().Context(), h.DB, web.Operator(c).ID, filter, page.Offset(), page.Limit())
	if err != nil {
		return err
	}
	return answerPage(c, page, homes, propertyOf)
}

func (h handlers) addProperty(c echo.Context) error {
	body, err := web.ReadBody(c)
	if err != nil {
		return err
	}
	home := stays.NewProperty()
	if err := mergeProperty(home, body); err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return stays.AddProperty(ctx, tx, by, home)
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, propertyOf(home))
}

func (h handlers) showProperty(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, propertyOf(home))
}

func (h handlers) changeProperty(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	body, err := web.ReadBody(c)
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		home, err = stays.EditProperty(ctx, tx, by, home.ID, func(p *stays.Property) error { return mergeProperty(p, body) })
		return err
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, propertyOf(home))
}
