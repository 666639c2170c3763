package manager

import (
	"context"
	"errors"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/importing"
	"innkeep/internal/audit"
	"innkeep/internal/sheet"
	"innkeep/stays/imports"
	"innkeep/web"
)

func (h handlers) mountImports() {
	h.Manage.GET("/imports", h.showImports)
	h.Manage.GET("/imports/homes.csv", h.sheetToFillIn)
	h.Manage.POST("/imports/listings/forget", h.forgetListing)
	for _, kind := range []imports.Kind{imports.Properties, imports.Reservations} {
		h.AllowBody(h.Manage.POST("/imports/"+string(kind), h.uploadSheet(kind)), sheet.MaxBytes)
	}
	h.Manage.GET("/imports/drafts/:id", h.previewDraft)
	h.Manage.POST("/imports/drafts/:id/import", h.importDraft)
	h.Manage.POST("/imports/drafts/:id/columns", h.choose(readColumnChoices))
	h.Manage.POST("/imports/drafts/:id/listings", h.choose(h.readListingChoices))
	h.Manage.POST("/imports/drafts/:id/discard", h.discardDraft)
}

func (h handlers) showImports(c echo.Context) error {
	names, err := imports.ListingNames(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, importing.StartPage(names))
}

func (h handlers) sheetToFillIn(c echo.Context) error {
	var headings []string
	for _, term := range imports.Properties.Meanings() {
		headings = append(headings, term.Key)
	}
	out := web.StartCSV(c, "homes.csv")
	return errors.Join(out.Write(headings...), out.Flush())
}

func (h handlers) uploadSheet(kind imports.Kind) echo.HandlerFunc {
	return func(c echo.Context) error {
		upload, err := web.ReadUpload(c, "file")
		var id int64
		if err == nil {
			err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
				id, err = imports.SaveDraft(ctx, tx, by, imports.Draft{Kind: kind, Name: upload.Name, Content: upload.Content})
				return err
			})
		}
		if err != nil {
			return web.Refuse(c, err, h.showImports)
		}
		return c.Redirect(http.StatusSeeOther, importing.DraftPath(id, "", ""))
	}
}

func (h handlers) forgetListing(c echo.Context) error {
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return imports.ForgetListing(ctx, tx, by.Operator, c.FormValue("name"))
	}); err != nil {
		return err
	}
	return h.Redirect(c, importing.Path, "Forgotten. The next import will ask again.")
}
