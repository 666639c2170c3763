package manager

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/manage"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/web"
)

func (h handlers) person(c echo.Context) (accounts.User, error) {
	id, err := web.PathID(c, "id")
	if err != nil {
		return accounts.User{}, err
	}
	return accounts.UserByID(c.Request().Context(), h.DB, web.Operator(c).ID, id)
}

func (h handlers) showPerson(c echo.Context) error { return h.showPersonWith(c, "") }

func (h handlers) showPersonWith(c echo.Context, link string) error {
	user, err := h.person(c)
	if err != nil {
		return err
	}
	var homes []*stays.Property
	if user.Role == accounts.Owner {
		if homes, err = stays.Properties(c.Request().Context(), h.DB, user.Operator); err != nil {
			return err
		}
	}
	return web.Render(c, manage.PersonPage(user, homes, link))
}

func (h handlers) changePerson(c echo.Context) error {
	before, err := h.person(c)
	if err != nil {
		return err
	}
	user := readPerson(web.ReadFields(c))
	user.ID = before.ID
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		if err := accounts.UpdateUser(ctx, tx, by, user); err != nil {
			return err
		}
		if user.Role == accounts.Owner {
			return nil
		}
		return stays.AssignHomes(ctx, tx, by, user.ID, nil) // Someone who is no longer an owner keeps no homes.
	})
	if err != nil {
		return web.Refuse(c, err, h.showPerson)
	}
	if user.ID == web.User(c).ID && user.Role != accounts.Manager {
		return h.Redirect(c, components.Home(user.Role), "Saved. You are no longer a manager.")
	}
	return h.Redirect(c, manage.TeamPath, "Saved.")
}

func (h handlers) assignHomes(c echo.Context) error {
	owner, err := h.person(c)
	if err != nil {
		return err
	}
	form := web.ReadFields(c)
	homes := form.IDs("home")
	err = h.WriteForm(c, form, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return stays.AssignHomes(ctx, tx, by, owner.ID, homes)
	})
	if err != nil {
		return web.Refuse(c, err, h.showPerson)
	}
	return h.Redirect(c, manage.PersonPath(owner.ID), owner.Name+" now has "+components.Count(len(homes), "home")+".")
}

func (h handlers) invitePerson(c echo.Context) error {
	user, err := h.person(c)
	if err != nil {
		return err
	}
	var secret string
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		secret, err = accounts.Invite(ctx, tx, by, user.ID)
		return err
	})
	if err != nil {
		return web.Refuse(c, err, h.showPerson)
	}
	return h.showPersonWith(c, h.BaseURL+accounts.InvitationPath(secret))
}
