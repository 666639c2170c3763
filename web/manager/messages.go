package manager

import (
	"cmp"
	"context"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/agent/notify"
	"innkeep/components/manage"
	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/i18n"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/web"
)

var errNoSuchMessage = problem.NotFound("there is no such message")

func (h handlers) mountMessages() {
	h.Manage.GET("/messages", h.listMessages)
	h.Manage.POST("/messages", h.editPlan(readQuietHours, h.listMessages))
	h.Manage.GET("/messages/:moment/:language", h.showMessage)
	h.Manage.POST("/messages/:moment/:language", h.editPlan(readWording, h.showMessage))
	h.Manage.POST("/messages/:moment/:language/timing", h.editPlan(readTiming, h.showMessage))
}

func (h handlers) listMessages(c echo.Context) error {
	plan, err := notify.ReadPlan(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, manage.MessagesPage(plan))
}

func messageOf(c echo.Context) (notify.Moment, i18n.Language, error) {
	moment := notify.Moment(c.Param("moment"))
	lang, spoken := i18n.Parse(c.Param("language"))
	if !spoken || moment.Name() == "" {
		return moment, lang, errNoSuchMessage
	}
	return moment, lang, nil
}

func (h handlers) showMessage(c echo.Context) error {
	moment, lang, err := messageOf(c)
	if err != nil {
		return err
	}
	plan, err := notify.ReadPlan(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	home, err := h.firstHome(c)
	if err != nil {
		return err
	}
	home.Name, home.City = cmp.Or(home.Name, "Harbour House"), cmp.Or(home.City, "Lisbon")
	today := home.Today(h.Clock.Now())
	wording, _ := plan.Wording(moment, lang)
	sample := wording.Fill(lang, web.Operator(c).Name, home, stays.Nights{CheckIn: today.AddDays(3), CheckOut: today.AddDays(7)})
	return web.Render(c, manage.MessagePage(plan, moment, lang, sample))
}

// editPlan serves a form that sets part of the plan. A refused form is shown again by page.
func (h handlers) editPlan(read func(echo.Context, *notify.Plan) error, page echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
			return notify.EditPlan(ctx, tx, by, func(plan *notify.Plan) error { return read(c, plan) })
		})
		if err != nil {
			return web.Refuse(c, err, page)
		}
		return h.Redirect(c, strings.TrimSuffix(c.Request().URL.Path, "/timing"), "Saved.")
	}
}

func readQuietHours(c echo.Context, plan *notify.Plan) error {
	form := web.ReadFields(c)
	form.Require("from", "until")
	plan.Quiet = notify.QuietHours{From: web.ParseField(form, "from", clock.ParseTimeOfDay), Until: web.ParseField(form, "until", clock.ParseTimeOfDay)}
	return form.Err()
}

func readWording(c echo.Context, plan *notify.Plan) error {
	moment, lang, err := messageOf(c)
	if err != nil {
		return err
	}
	form := web.ReadFields(c)
	if form.Checked("restore") {
		return plan.Reword(moment, lang, notify.Wording{})
	}
	return plan.Reword(moment, lang, notify.Wording{Subject: form.Text("subject"), Body: form.Text("body")})
}

func readTiming(c echo.Context, plan *notify.Plan) error {
	moment, _, err := messageOf(c)
	if _, timed := plan.Timings[moment]; err != nil || !timed {
		return errNoSuchMessage
	}
	form := web.ReadFields(c)
	form.Require("time")
	plan.Timings[moment] = notify.Timing{On: form.Checked("on"), DaysBefore: form.Int("days_before"), At: web.ParseField(form, "time", clock.ParseTimeOfDay)}
	return form.Err()
}
