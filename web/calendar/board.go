// Package calendar serves the calendar of all homes, and the blocking of nights,
// to staff under /staff and to owners under /owner.
package calendar

import (
	"cmp"

	"cloud.google.com/go/civil"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	views "innkeep/components/calendar"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/stays/planner"
	"innkeep/web"
)

const (
	homesOnPage = 40
	daysOnPage  = 28
)

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	h := handlers{s}
	for _, area := range []*echo.Group{s.Staff, s.Owner} {
		area.GET("/calendar", h.showBoard)
		area.GET("/calendar/:slug", h.showHome)
		area.POST("/calendar/:slug/blocks", h.block)
		area.POST("/calendar/:slug/blocks/:id/remove", h.unblock)
	}
}

func (h handlers) showBoard(c echo.Context) error {
	ctx, operator, now, query := c.Request().Context(), web.Operator(c), h.Clock.Now(), web.ReadFields(c)
	board := views.Board{Paging: web.Paging(c, homesOnPage), Search: query.Text("q")}
	from := query.OptionalDate("from")
	if err := query.Err(); err != nil {
		return err
	}
	filter := stays.PropertyFilter{Text: board.Search, Owner: web.User(c).OwnerScope()}
	homes, err := stays.ListProperties(ctx, h.DB, operator.ID, filter, board.Paging.Offset(), board.Paging.Limit())
	if err != nil {
		return err
	}
	homes = components.Trim(&board.Paging, homes)
	board.Today = stays.NewPortfolio(operator, homes).Today(now)
	board.Window = daysFrom(cmp.Or(from, board.Today.AddDays(-1)), daysOnPage)
	if board.Rows, err = planner.Rows(ctx, h.DB, operator.ID, homes, board.Window, now); err != nil {
		return err
	}
	if filter.Owner == 0 {
		conflicts, err := channels.Conflicts(ctx, h.DB, operator.ID)
		if err != nil {
			return err
		}
		board.Conflicts = len(conflicts)
	}
	return web.Render(c, views.BoardPage(board))
}

func daysFrom(first civil.Date, days int) stays.Nights {
	return stays.Nights{CheckIn: first, CheckOut: first.AddDays(days)}
}
