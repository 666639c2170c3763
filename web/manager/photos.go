package manager

import (
	"bytes"
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/manage"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays/photos"
	"innkeep/web"
)

const photoUploadBytes = 60 << 20

func (h handlers) mountPhotos() {
	h.Manage.GET("/properties/:slug/photos", h.showPhotos)
	h.AllowBody(h.Manage.POST("/properties/:slug/photos", h.addPhotos), photoUploadBytes)
	h.Manage.POST("/properties/:slug/photos/:id", h.describePhoto)
	h.Manage.POST("/properties/:slug/photos/:id/front", func(c echo.Context) error {
		return h.changePhoto(c, photos.MoveToFront, "That photo is now the cover.")
	})
	h.Manage.POST("/properties/:slug/photos/:id/remove", func(c echo.Context) error {
		return h.changePhoto(c, photos.Remove, "The photo is removed.")
	})
}

func (h handlers) showPhotos(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	gallery, err := photos.List(c.Request().Context(), h.DB, web.Operator(c).ID, home.ID)
	if err != nil {
		return err
	}
	return web.Render(c, manage.PhotosPage(home, gallery))
}

// addPhotos stores all of the chosen files or none.
func (h handlers) addPhotos(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	images, err := readImages(c, "photos", photos.MaxPerHome)
	if err != nil {
		return web.Refuse(c, err, h.showPhotos)
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		for _, image := range images {
			if err := photos.Add(ctx, tx, by, home.ID, image, ""); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return web.Refuse(c, err, h.showPhotos)
	}
	return h.Redirect(c, manage.HomePath(home)+"/photos", "Added "+components.Count(len(images), "photo")+".")
}

// readImages returns at least one image, and at most the given number.
func readImages(c echo.Context, field string, most int) ([]photos.Image, error) {
	uploads, err := web.ReadUploads(c, field)
	switch {
	case err != nil:
		return nil, err
	case len(uploads) == 0:
		return nil, problem.Invalid("choose a file first")
	case len(uploads) > most:
		return nil, problem.Invalid("choose at most %s", components.Count(most, "file"))
	}
	images := make([]photos.Image, len(uploads))
	for i, upload := range uploads {
		images[i], err = photos.Prepare(c.Request().Context(), bytes.NewReader(upload.Content))
		if kind := problem.KindOf(err); kind == problem.KindInvalid || kind == problem.KindTooLarge {
			return nil, problem.Invalid("%q was not added: %w", upload.Name, err)
		} else if err != nil {
			return nil, err
		}
	}
	return images, nil
}

func (h handlers) describePhoto(c echo.Context) error {
	return h.changePhoto(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) error {
		return photos.Describe(ctx, tx, by, id, c.FormValue("caption"))
	}, "Saved.")
}

func (h handlers) changePhoto(c echo.Context, change func(context.Context, *sqlx.Tx, audit.Stamp, int64) error, done string) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	id, err := web.PathID(c, "id")
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error { return change(ctx, tx, by, id) })
	if err != nil {
		return web.Refuse(c, err, h.showPhotos)
	}
	return h.Redirect(c, manage.HomePath(home)+"/photos", done)
}
