package manager

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/rota"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues/fault"
	"innkeep/issues/roster"
	"innkeep/stays"
	"innkeep/web"
)

func (h handlers) mountHours() {
	h.Manage.GET("/rota/hours", h.listHours)
	h.Manage.GET("/rota/hours/:id", h.showHours)
	h.Manage.POST("/rota/hours/:id", h.changeHours(saveProfile, "Saved."))
	h.Manage.POST("/rota/hours/:id/time-off", h.changeHours(addTimeOff, "The time off is added."))
	h.Manage.POST("/rota/hours/:id/time-off/:off/remove", h.changeHours(removeTimeOff, "The time off is removed."))
}

func (h handlers) listHours(c echo.Context) error {
	team, err := h.roster(c)
	if err != nil {
		return err
	}
	return web.Render(c, rota.HoursPage(team))
}

func (h handlers) rostered(c echo.Context) (roster.Person, error) {
	id, err := web.PathID(c, "id")
	if err != nil {
		return roster.Person{}, err
	}
	team, err := h.roster(c)
	person, found := team.Person(id)
	if err == nil && !found {
		err = problem.NotFound("there is no such member of staff")
	}
	return person, err
}

func (h handlers) showHours(c echo.Context) error {
	person, err := h.rostered(c)
	if err != nil {
		return err
	}
	homes, err := stays.Properties(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, rota.PersonPage(person, homes))
}

func (h handlers) changeHours(change func(c echo.Context, tx *sqlx.Tx, by audit.Stamp, user int64) error, done string) echo.HandlerFunc {
	return func(c echo.Context) error {
		person, err := h.rostered(c)
		if err != nil {
			return err
		}
		if err := h.Write(c, func(_ context.Context, tx *sqlx.Tx, by audit.Stamp) error { return change(c, tx, by, person.ID) }); err != nil {
			return web.Refuse(c, err, h.showHours)
		}
		return h.Redirect(c, rota.PersonPath(person.ID), done)
	}
}

func saveProfile(c echo.Context, tx *sqlx.Tx, by audit.Stamp, user int64) error {
	form := web.ReadFields(c)
	profile := roster.Profile{MakesVisits: form.Checked("makes_visits"), Properties: form.IDs("homes")}
	for _, day := range roster.Week {
		shifts, err := roster.ParseShifts(day, form.Text(day.String()))
		if err != nil {
			return err
		}
		profile.Shifts = append(profile.Shifts, shifts...)
	}
	for _, trade := range c.Request().PostForm["trades"] {
		profile.Trades = append(profile.Trades, fault.Category(trade))
	}
	if err := form.Err(); err != nil {
		return err
	}
	return roster.SaveProfile(c.Request().Context(), tx, by, user, profile)
}

func addTimeOff(c echo.Context, tx *sqlx.Tx, by audit.Stamp, user int64) error {
	form := web.ReadFields(c)
	first, last := form.Date("first_day"), form.Date("last_day")
	if err := form.Err(); err != nil {
		return err
	}
	return roster.AddTimeOff(c.Request().Context(), tx, by, user, first, last)
}

func removeTimeOff(c echo.Context, tx *sqlx.Tx, by audit.Stamp, _ int64) error {
	id, err := web.PathID(c, "off")
	if err != nil {
		return err
	}
	return roster.RemoveTimeOff(c.Request().Context(), tx, by, id)
}
