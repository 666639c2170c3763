package manager

import (
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/manage"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/web"
)

func (h handlers) mountAudit() {
	h.Manage.GET("/audit", h.showAudit)
}

func (h handlers) showAudit(c echo.Context) error {
	ctx, operator, query := c.Request().Context(), web.Operator(c).ID, web.ReadFields(c)
	home, err := h.firstHome(c)
	if err != nil {
		return err
	}
	log := manage.AuditLog{Actor: query.Text("actor"), Zone: home.Zone(), Paging: web.Paging(c, rowsOnPage)}
	entries, err := audit.Search(ctx, h.DB, operator, query.Text("q"), log.Actor, log.Paging.Offset(), log.Paging.Limit())
	if err != nil {
		return err
	}
	log.Entries = components.Trim(&log.Paging, entries)
	if log.Actors, err = accounts.ReadActors(ctx, h.DB, operator); err != nil {
		return err
	}
	return web.Render(c, manage.AuditPage(log))
}
