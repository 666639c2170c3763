package manager

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/manage"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/picture"
	"innkeep/stays/photos"
	"innkeep/web"
)

func (h handlers) mountSettings() {
	h.Manage.GET("/settings", h.showSettings)
	h.Manage.POST("/settings", h.saveSettings)
	h.AllowBody(h.Manage.POST("/settings/logo", h.setLogo), picture.MaxBytes)
	h.Manage.POST("/settings/logo/remove", h.removeLogo)
}

func (h handlers) showSettings(c echo.Context) error {
	logo, err := photos.Logo(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, manage.SettingsPage(web.Operator(c), logo, h.BaseURL))
}

func (h handlers) saveSettings(c echo.Context) error {
	form := web.ReadFields(c)
	return h.changeSettings(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return accounts.UpdateOperator(ctx, tx, by, accounts.Operator{
			Name: form.Text("name"), Email: form.Text("email"), Phone: form.Text("phone"),
			Language: i18n.Language(form.Text("language")), Colour: form.Text("colour"),
		})
	})
}

func (h handlers) setLogo(c echo.Context) error {
	images, err := readImages(c, "logo", 1)
	if err != nil {
		return web.Refuse(c, err, h.showSettings)
	}
	return h.changeSettings(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return photos.SetLogo(ctx, tx, by, images[0])
	})
}

func (h handlers) removeLogo(c echo.Context) error {
	return h.changeSettings(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		logo, err := photos.Logo(ctx, tx, by.Operator)
		if err != nil || logo == 0 {
			return err
		}
		return photos.Remove(ctx, tx, by, logo)
	})
}

func (h handlers) changeSettings(c echo.Context, change func(context.Context, *sqlx.Tx, audit.Stamp) error) error {
	if err := h.Write(c, change); err != nil {
		return web.Refuse(c, err, h.showSettings)
	}
	return h.Redirect(c, manage.SettingsPath, "Saved.")
}
