package api

import (
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/internal/sheet"
	"innkeep/stays/imports"
	"innkeep/web"
)

func (h handlers) mountImports() {
	h.AllowBody(h.API.POST("/imports/properties", h.importProperties), sheet.MaxBytes)
}

type importResult struct {
	Added     int      `json:"added"`
	Changed   int      `json:"changed"`
	Unchanged int      `json:"unchanged"`
	Skipped   int      `json:"skipped"`
	Notes     []string `json:"notes"`
}

func (h handlers) importProperties(c echo.Context) error {
	data, err := web.ReadBody(c)
	if err != nil {
		return err
	}
	var r *imports.Report
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		r, err = imports.Properties(ctx, tx, by, data)
		return err
	}); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, importResult{r.Added, r.Changed, r.Unchanged, r.Skipped, append([]string{}, r.Notes...)})
}
