package api

import (
	"time"

	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/web"
)

func (h handlers) mountAudit() {
	h.API.GET("/audit", h.listAudit)
}

type auditItem struct {
	ID      int64     `json:"id"`
	At      time.Time `json:"at"`
	Actor   string    `json:"actor"`
	Action  string    `json:"action"`
	Subject string    `json:"subject"`
	Detail  string    `json:"detail"`
}

func (h handlers) listAudit(c echo.Context) error {
	page := paging(c)
	entries, err := audit.Search(c.Request().Context(), h.DB, web.Operator(c).ID, c.QueryParam("q"), c.QueryParam("actor"), page.Offset(), page.Limit())
	if err != nil {
		return err
	}
	return answerPage(c, page, entries, func(e audit.Entry) auditItem {
		return auditItem{e.ID, e.At.UTC(), e.Actor, e.Action, e.Subject, e.Detail}
	})
}
