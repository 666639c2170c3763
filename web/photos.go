package web

import (
	"bytes"
	"net/http"

	"github.com/labstack/echo/v4"

	"innkeep/internal/picture"
	"innkeep/internal/problem"
	"innkeep/stays/photos"
)

const (
	mostPhotosInForm = 6

	// PhotoFormBytes is the body to allow a form with photos. It has room for photos that are too
	// large, so that they can be refused one by one and the rest of the form kept.
	PhotoFormBytes = mostPhotosInForm * picture.MaxBytes
)

var errTooManyPhotos = problem.Conflict("Only the first %d photos were kept.", mostPhotosInForm)

// ReadPhotos prepares the photos in a form's field. Beside those that can be kept, it returns why
// the first of any others cannot. Call it before reading other fields.
func ReadPhotos(c echo.Context, field string) (images []photos.Image, refusal, err error) {
	uploads, err := ReadUploads(c, field)
	if err != nil {
		return nil, nil, err
	}
	if len(uploads) > mostPhotosInForm {
		uploads, refusal = uploads[:mostPhotosInForm], errTooManyPhotos
	}
	for _, upload := range uploads {
		image, err := photos.Prepare(c.Request().Context(), bytes.NewReader(upload.Content))
		switch {
		case err == nil:
			images = append(images, image)
		case problem.KindOf(err) == problem.KindInternal:
			return nil, nil, err
		case refusal == nil:
			refusal = err
		}
	}
	return images, refusal, nil
}

// PrivatePhoto answers with a photo that needs authorising each time, in the size that ?size= asks for.
func PrivatePhoto(c echo.Context, open func(id int64, size photos.Size) (photos.File, error)) error {
	id, err := PathID(c, "photo")
	if err != nil {
		return err
	}
	size := photos.Large
	if c.QueryParam("size") == string(photos.Small) {
		size = photos.Small
	}
	file, err := open(id, size)
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "private, max-age=300")
	return c.Blob(http.StatusOK, file.ContentType, file.Data)
}
