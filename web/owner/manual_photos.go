package owner

import (
	"bytes"
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/manuals"
	"innkeep/internal/audit"
	"innkeep/internal/picture"
	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/knowledge/markup"
	"innkeep/web"
)

// storeFigure keeps the form's photo, if it has one, and returns the Markdown that shows it.
func (h handlers) storeFigure(c echo.Context) (figure string, err error) {
	uploads, err := web.ReadUploads(c, "photo")
	if err != nil || len(uploads) == 0 {
		return "", err
	}
	image, err := picture.Read(c.Request().Context(), bytes.NewReader(uploads[0].Content), picture.Full)
	if err != nil {
		return "", err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		key, err := knowledge.AddPhoto(ctx, tx, by, image)
		figure = markup.Photo(key, "Photo")
		return err
	})
	return figure, err
}

// uploadFigure answers the editor's script with the Markdown to insert.
func (h handlers) uploadFigure(c echo.Context, _ manuals.Manual) error {
	figure, err := h.storeFigure(c)
	if err != nil {
		return err
	}
	if figure == "" {
		return problem.Invalid("choose a photo first")
	}
	return c.String(http.StatusOK, figure)
}

func (h handlers) showFigure(c echo.Context) error {
	photo, err := knowledge.PhotoByKey(c.Request().Context(), h.DB, web.Operator(c).ID, c.Param("key"))
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "private, max-age=3600") // or the preview would flicker
	return c.Blob(http.StatusOK, photo.ContentType, photo.Data)
}
