package staff

import (
	"cmp"
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/stays/photos"
	"innkeep/web"
)

func (h handlers) mountIssuePhotos() {
	h.Staff.GET("/issues/:ref/photos/:photo", h.showIssuePhoto)
	h.AllowBody(h.Staff.POST("/issues/:ref/photos", h.addIssuePhotos), web.PhotoFormBytes)
}

func (h handlers) showIssuePhoto(c echo.Context) error {
	issue, err := h.issue(c)
	if err != nil {
		return err
	}
	return web.PrivatePhoto(c, func(id int64, size photos.Size) (photos.File, error) {
		return issues.OpenPhoto(c.Request().Context(), h.DB, web.Operator(c).ID, issue.ID, id, size)
	})
}

func (h handlers) addIssuePhotos(c echo.Context) error {
	issue, err := h.issue(c)
	if err != nil {
		return err
	}
	images, refusal, err := web.ReadPhotos(c, "photos")
	if err == nil && len(images) == 0 {
		err = cmp.Or(refusal, problem.Invalid("choose a photo first"))
	}
	if err == nil {
		err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
			return issues.AddPhotos(ctx, tx, by, issue.Ref, 0, images)
		})
	}
	if err = cmp.Or(err, refusal); err != nil {
		return web.Refuse(c, err, h.showIssue)
	}
	return h.Redirect(c, issue.Path(), "")
}
