package guest

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"innkeep/issues"
	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/stays/photos"
	"innkeep/web"
)

const forEver = "public, max-age=31536000, immutable"

func servePhoto(v *visit) error {
	id, err := web.PathID(v.c, "id")
	if err != nil {
		return err
	}
	file, err := photos.Open(v.ctx, v.DB, v.Operator.ID, id, photos.Size(v.c.Param("size")))
	if err != nil {
		return err
	}
	v.c.Response().Header().Set(echo.HeaderCacheControl, forEver)
	return v.c.Blob(http.StatusOK, file.ContentType, file.Data)
}

// serveFigure serves a photo in a home's manual to those who may now read a section that shows it.
func serveFigure(v *visit) error {
	home, err := stays.PropertyBySlug(v.ctx, v.DB, v.Operator.ID, v.c.Param("home"))
	if err != nil {
		return err
	}
	all, err := v.readableStays()
	if err != nil {
		return err
	}
	reader := knowledge.AudienceAmong(all, home, v.Clock.Now())
	photo, err := knowledge.PhotoFor(v.ctx, v.DB, v.Operator.ID, home.ID, v.c.Param("key"), reader)
	if err != nil {
		return err
	}
	return v.c.Blob(http.StatusOK, photo.ContentType, photo.Data)
}

// serveSentPhoto shows a guest a photo that their own conversation sent.
func serveSentPhoto(v *visit) error {
	id, err := web.PathID(v.c, "id")
	if err != nil {
		return err
	}
	conversation, _, err := v.conversation()
	if err != nil {
		return err
	}
	file, err := issues.OpenSentPhoto(v.ctx, v.DB, v.Operator.ID, conversation.Holder(), id, photos.Small)
	if err != nil {
		return err
	}
	return v.c.Blob(http.StatusOK, file.ContentType, file.Data)
}
