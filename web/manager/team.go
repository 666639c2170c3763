package manager

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/manage"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/web"
)

func (h handlers) mountTeam() {
	h.Manage.GET("/team", h.showTeam)
	h.Manage.POST("/team", h.addPerson)
	h.Manage.GET("/team/:id", h.showPerson)
	h.Manage.POST("/team/:id", h.changePerson)
	h.Manage.POST("/team/:id/homes", h.assignHomes)
	h.Manage.POST("/team/:id/invitation", h.invitePerson)
}

func (h handlers) showTeam(c echo.Context) error {
	team, err := accounts.Users(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	paging := web.Paging(c, rowsOnPage)
	team = web.PageOf(&paging, team)
	return web.Render(c, manage.TeamPage(team, paging))
}

func (h handlers) addPerson(c echo.Context) error {
	form := web.ReadFields(c)
	var user accounts.User
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		if user, err = accounts.AddUser(ctx, tx, by, readPerson(form)); err != nil || !form.Checked("welcome") {
			return err
		}
		return accounts.Welcome(ctx, tx, by, user, h.BaseURL+web.SignInPath)
	})
	if err != nil {
		return web.Refuse(c, err, h.showTeam)
	}
	if user.Role == accounts.Owner {
		return h.Redirect(c, manage.PersonPath(user.ID), user.Name+" is in the team. Now choose their homes.")
	}
	return h.Redirect(c, manage.TeamPath, user.Name+" is in the team.")
}

func readPerson(form *web.Fields) accounts.User {
	return accounts.User{
		Name: form.Text("name"), Email: form.Text("email"), Phone: form.Text("phone"),
		Role: accounts.Role(form.Text("role")), Active: form.Checked("active"),
	}
}
