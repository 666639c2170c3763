package feeds

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	view "innkeep/components/feeds"
	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/web"
)

// changeHome runs a change to the home that the path names, and returns to its page.
func (h handlers) changeHome(c echo.Context, notice string, change func(context.Context, *sqlx.Tx, audit.Stamp, *stays.Property) error) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error { return change(ctx, tx, by, home) }); err != nil {
		return web.Refuse(c, err, h.showHome)
	}
	return h.Redirect(c, view.HomePath(home.Slug), notice)
}

// connect reads the feed while the manager waits, so that the next page says how it went.
func (h handlers) connect(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	address, err := channels.CheckAddress(h.Outbound, c.FormValue("url"))
	if err != nil {
		return web.Refuse(c, err, h.showHome)
	}
	var feed channels.Feed
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		feed, _, err = channels.Subscribe(ctx, tx, by, home, c.FormValue("name"), address)
		return err
	}); err != nil {
		return web.Refuse(c, err, h.showHome)
	}
	if err := h.Poller.Poll(c.Request().Context(), web.Operator(c).ID, feed); err != nil {
		return err
	}
	// Only a calendar that has been read says for sure whose it is, and so what to leave out of ours.
	return h.changeHome(c, "", func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property) error {
		read, err := channels.FeedByName(ctx, tx, by.Operator, home.ID, feed.Name)
		if err == nil && read.ReadAt != nil {
			_, err = channels.Publish(ctx, tx, by, home, string(read.Channel))
		}
		return err
	})
}

func (h handlers) pollNow(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	feed, err := channels.FeedByName(c.Request().Context(), h.DB, web.Operator(c).ID, home.ID, c.Param("name"))
	if err != nil {
		return err
	}
	if err := h.Poller.Poll(c.Request().Context(), web.Operator(c).ID, feed); err != nil {
		return err
	}
	return h.Redirect(c, view.HomePath(feed.PropertySlug), "")
}

func (h handlers) changeFeed(change func(context.Context, *sqlx.Tx, audit.Stamp, channels.Feed) error, notice string) echo.HandlerFunc {
	return func(c echo.Context) error {
		return h.changeHome(c, notice, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property) error {
			feed, err := channels.FeedByName(ctx, tx, by.Operator, home.ID, c.Param("name"))
			if err != nil {
				return err
			}
			return change(ctx, tx, by, feed)
		})
	}
}

func (h handlers) publish(c echo.Context) error {
	return h.changeHome(c, "", func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property) error {
		_, err := channels.Publish(ctx, tx, by, home, c.FormValue("channel"))
		return err
	})
}

func (h handlers) withdraw(c echo.Context) error {
	return h.changeHome(c, "That address no longer works.", func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property) error {
		return channels.Withdraw(ctx, tx, by, home, c.Param("channel"))
	})
}
