package staff

import (
	"context"
	"regexp"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/triage"
	"innkeep/internal/audit"
	"innkeep/internal/ratelimit"
	"innkeep/issues/alerts"
	"innkeep/web"
)

var (
	alertLinks = ratelimit.Rule{Name: "alert links", Max: 120, Per: time.Hour}
	staffPage  = regexp.MustCompile(`^/staff(/[\w-]+)+$`)
)

func (h handlers) mountAlerts() {
	h.Staff.POST("/alerts/acknowledge", h.acknowledgeAlerts)
	// Whoever is woken at night should not have to sign in first.
	h.Public.GET("/alerts/:token", h.showAlert, h.Limit(alertLinks))
	h.Public.POST("/alerts/:token", h.acknowledgeByLink, h.Limit(alertLinks))
}

func (h handlers) acknowledgeAlerts(c echo.Context) error {
	form := web.ReadFields(c)
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return alerts.Settle(ctx, tx, by, form.Text("subject"))
	})
	if err != nil {
		return err
	}
	back := form.Text("back")
	if !staffPage.MatchString(back) {
		back = triage.Path
	}
	return h.Redirect(c, back, "Acknowledged. Nobody else is called.")
}

func (h handlers) showAlert(c echo.Context) error {
	notice, err := alerts.NoticeByLink(c.Request().Context(), h.DB, c.Param("token"), h.Clock.Now())
	if err != nil {
		return err
	}
	return web.Render(c, triage.AlertPage(notice, c.Request().URL.Path))
}

func (h handlers) acknowledgeByLink(c echo.Context) error {
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		notice, err := alerts.NoticeByLink(ctx, tx, c.Param("token"), by.At)
		if err != nil {
			return err
		}
		return notice.Acknowledge(ctx, tx, by.At)
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, c.Request().URL.Path, "")
}
