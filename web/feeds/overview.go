package feeds

import (
	"github.com/labstack/echo/v4"

	"innkeep/components"
	view "innkeep/components/feeds"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/web"
)

const homesOnPage = 50

func (h handlers) showOverview(c echo.Context) error {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	page := view.Overview{Paging: web.Paging(c, homesOnPage), Now: h.Clock.Now()}
	homes, err := stays.ListProperties(ctx, h.DB, operator, stays.PropertyFilter{Text: c.QueryParam("q")}, page.Paging.Offset(), page.Paging.Limit())
	if err != nil {
		return err
	}
	if page.Feeds, err = channels.Feeds(ctx, h.DB, operator, 0); err != nil {
		return err
	}
	conflicts, err := channels.Conflicts(ctx, h.DB, operator)
	if err != nil {
		return err
	}
	page.Homes, page.Conflicts = components.Trim(&page.Paging, homes), len(conflicts)
	return web.Render(c, view.OverviewPage(page))
}

func (h handlers) showHome(c echo.Context) error {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	page := view.Connections{Home: home, Now: h.Clock.Now()}
	if page.Feeds, err = channels.Feeds(ctx, h.DB, operator, home.ID); err != nil {
		return err
	}
	publications, err := channels.Publications(ctx, h.DB, operator, home.ID)
	if err != nil {
		return err
	}
	for _, p := range publications {
		page.Published = append(page.Published, view.Published{Publication: p, URL: h.BaseURL + p.Path(h.Codes)})
	}
	conflicts, err := channels.Conflicts(ctx, h.DB, operator, home.ID)
	if err != nil {
		return err
	}
	page.Conflicts = len(conflicts)
	return web.Render(c, view.HomePage(page))
}
