package manager

import (
	"github.com/labstack/echo/v4"

	"innkeep/agent/memory"
	"innkeep/components/manage"
	"innkeep/internal/accounts"
	"innkeep/knowledge"
	"innkeep/stays/channels"
	"innkeep/web"
)

func (h handlers) mountStart() {
	h.Manage.GET("/start", h.showStart)
}

func (h handlers) showStart(c echo.Context) error {
	ctx, operator := c.Request().Context(), web.Operator(c)
	progress := manage.Progress{Contact: operator.Phone != ""}
	home, err := h.firstHome(c)
	if err != nil {
		return err
	}
	if home.ID != 0 {
		progress.FirstHome = home
	}
	if progress.Feed, err = channels.Connected(ctx, h.DB, operator.ID); err != nil {
		return err
	}
	if progress.Chat, err = memory.Tried(ctx, h.DB, operator.ID); err != nil {
		return err
	}
	manuals, err := knowledge.Overviews(ctx, h.DB, operator.ID)
	if err != nil {
		return err
	}
	for _, manual := range manuals {
		progress.Manual = progress.Manual || manual.Sections > manual.Empty
	}
	origins, err := accounts.WidgetOrigins(ctx, h.DB, operator.ID)
	if err != nil {
		return err
	}
	progress.Widget = len(origins) > 0
	return web.Render(c, manage.StartPage(progress))
}
