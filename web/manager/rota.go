package manager

import (
	"cmp"
	"context"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/rota"
	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/issues/alerts"
	"innkeep/issues/roster"
	"innkeep/web"
)

const longestRota = 100

func (h handlers) mountRota() {
	h.Manage.GET("/rota", h.showRota)
	h.Manage.POST("/rota", h.saveRota)
}

func (h handlers) roster(c echo.Context) (roster.Team, error) {
	return roster.Load(c.Request().Context(), h.DB, web.Operator(c).ID, h.Clock.Now())
}

func (h handlers) showRota(c echo.Context) error {
	duties, err := alerts.LoadRota(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	team, err := h.roster(c)
	if err != nil {
		return err
	}
	return web.Render(c, rota.OnCallPage(duties, team))
}

func (h handlers) saveRota(c echo.Context) error {
	duties, err := readRota(c)
	if err == nil {
		err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
			return alerts.SaveRota(ctx, tx, by, duties)
		})
	}
	if err != nil {
		return web.Refuse(c, err, h.showRota)
	}
	return h.Redirect(c, rota.Path, "The rota is saved.")
}

// readRota returns the form's lines that name someone, by the number that each was given.
func readRota(c echo.Context) (alerts.Rota, error) {
	form := web.ReadFields(c)
	lines := make([]int, min(max(form.Int("lines"), 0), longestRota))
	for i := range lines {
		lines[i] = len(lines) - 1 - i // of two lines with one number, the one that was moved up comes first
	}
	order := func(line int) int { return form.Int(rota.LineField("order", line)) }
	slices.SortStableFunc(lines, func(a, b int) int { return cmp.Compare(order(a), order(b)) })

	var duties alerts.Rota
	for _, line := range lines {
		duty := alerts.Duty{
			User: form.ID(rota.LineField("person", line)), Weekdays: form.IDs(rota.LineField("days", line)),
			Starts: web.ParseField(form, rota.LineField("from", line), clock.ParseTimeOfDay),
			Ends:   web.ParseField(form, rota.LineField("until", line), clock.ParseTimeOfDay),
		}
		if duty.User != 0 {
			duties = append(duties, duty)
		}
	}
	return duties, form.Err()
}
