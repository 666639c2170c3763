package api

import (
	"context"
	"net/http"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/stays/channels/ical"
	"innkeep/web"
)

func (h handlers) mountFeeds() {
	h.API.GET("/properties/:slug/feeds", h.listFeeds)
	h.API.PUT("/properties/:slug/feeds/:name", h.subscribe)
	h.API.DELETE("/properties/:slug/feeds/:name", h.unsubscribe)
	h.AllowBody(h.API.POST("/properties/:slug/feeds/:name/polls", h.receivePoll), ical.MaxBytes)
}

type feedItem struct {
	Name    string          `json:"name"`
	Channel stays.Source    `json:"channel"`
	Health  channels.Health `json:"health"`
	Events  int             `json:"events"`
	ReadAt  *time.Time      `json:"read_at"`
	Trouble *string         `json:"trouble"`
}

func (h handlers) feedOf(f channels.Feed) feedItem {
	return feedItem{f.Name, f.Channel, f.Health(h.Clock.Now()), f.Events, f.ReadAt, orNull(f.Trouble)}
}

func (h handlers) listFeeds(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	feeds, err := channels.Feeds(c.Request().Context(), h.DB, web.Operator(c).ID, home.ID)
	if err != nil {
		return err
	}
	return answerList(c, feeds, h.feedOf)
}

type newFeed struct {
	URL string `json:"url"`
}

func (h handlers) subscribe(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	var in newFeed
	if err := web.ReadJSON(c, &in); err != nil {
		return err
	}
	address, err := channels.CheckAddress(h.Outbound, in.URL)
	if err != nil {
		return err
	}
	var feed channels.Feed
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		feed, _, err = channels.Subscribe(ctx, tx, by, home, c.Param("name"), address)
		return err
	}); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, h.feedOf(feed))
}

func (h handlers) unsubscribe(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		feed, err := channels.FeedByName(ctx, tx, by.Operator, home.ID, c.Param("name"))
		if err != nil {
			return err
		}
		return channels.Unsubscribe(ctx, tx, by, feed)
	}); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (h handlers) receivePoll(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	file, err := web.ReadBody(c)
	if err != nil {
		return err
	}
	var feed channels.Feed
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		feed, err = channels.Receive(ctx, tx, by, home, c.Param("name"), file)
		return err
	}); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, h.feedOf(feed))
}
