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
	h.AllowBody(h.API.POST("/imports/properties", h.importSheet(imports.Properties)), sheet.MaxBytes)
	h.AllowBody(h.API.POST("/imports/reservations", h.importSheet(imports.Reservations)), sheet.MaxBytes)
}

type importResult struct {
	Added     int      `json:"added"`
	Changed   int      `json:"changed"`
	Unchanged int      `json:"unchanged"`
	Skipped   int      `json:"skipped"`
	Notes     []string `json:"notes"`
}

func (h handlers) importSheet(kind imports.Kind) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		job := imports.Job{Kind: kind, DateOrder: sheet.DateOrder(c.QueryParam("dates")), Outbound: h.Outbound}
		if job.Content, err = web.ReadBody(c); err != nil {
			return err
		}
		var r *imports.Report
		if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
			r, err = imports.Run(ctx, tx, by, job)
			return err
		}); err != nil {
			return err
		}
		return c.JSON(http.StatusOK, importResult{r.Added, r.Changed, r.Unchanged, r.Skipped, append([]string{}, r.Notes...)})
	}
}
