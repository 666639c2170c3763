package demo

import (
	"net/http"
	"regexp"

	"github.com/labstack/echo/v4"

	"innkeep/components/tour"
	"innkeep/web"
)

func (h handlers) showMailbox(c echo.Context) error {
	mails := h.Mailbox.Messages()
	if web.IsHTMX(c) && c.QueryParam("since") == tour.Mark(mails) {
		return c.NoContent(http.StatusNoContent)
	}
	return web.Render(c, tour.Mailbox(mails))
}

var sixDigits = regexp.MustCompile(`\b\d{6}\b`)

func (h handlers) showLatestCode(c echo.Context) error {
	for _, m := range h.Mailbox.Messages() {
		if code := sixDigits.FindString(m.Subject); code != "" {
			return web.Render(c, tour.LatestCode(code, m.To))
		}
	}
	return c.NoContent(http.StatusNoContent)
}
