// Package feeds serves channels' calendars: managers connect them, staff settle what they
// leave open, and channels fetch ours.
package feeds

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"innkeep/internal/ratelimit"
	"innkeep/stays/channels"
	"innkeep/web"
)

type handlers struct {
	*web.Server
}

var (
	// One channel may fetch a thousand homes' calendars from one address.
	fetches     = ratelimit.Rule{Name: "calendar fetches", Max: 2000, Per: time.Minute}
	manualPolls = ratelimit.Rule{Name: "polls by hand", Max: 60, Per: time.Minute}
)

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	h := handlers{s}
	h.Bulk.GET("/calendars/:file", h.servePublished, h.Limit(fetches))

	h.Manage.GET("/channels", h.showOverview)
	h.Manage.GET("/properties/:slug/channels", h.showHome)
	h.Manage.POST("/properties/:slug/channels/feeds", h.connect, h.Limit(manualPolls))
	h.Manage.POST("/properties/:slug/channels/feeds/:name/poll", h.pollNow, h.Limit(manualPolls))
	h.Manage.POST("/properties/:slug/channels/feeds/:name/empty", h.changeFeed(channels.ConfirmEmpty, "Its nights are back on sale."))
	h.Manage.POST("/properties/:slug/channels/feeds/:name/remove", h.changeFeed(channels.Unsubscribe, "Disconnected."))
	h.Manage.POST("/properties/:slug/channels/published", h.publish)
	h.Manage.POST("/properties/:slug/channels/published/:channel/remove", h.withdraw)

	h.Staff.GET("/conflicts", h.listConflicts)
	h.Staff.POST("/conflicts/:id/dismiss", h.dismissConflict)
	h.Staff.GET("/channel-blocks/:slug/:id", h.showBlock)
	h.Staff.POST("/channel-blocks/:slug/:id", h.adoptBlock)
}

func (h handlers) servePublished(c echo.Context) error {
	calendar, err := channels.Published(c.Request().Context(), h.DB, h.Codes, h.Clock.Now(), c.Param("file"))
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "text/calendar; charset=utf-8", calendar)
}
