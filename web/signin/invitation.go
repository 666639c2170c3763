package signin

import (
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/web"
)

func (h handlers) showInvitation(c echo.Context) error {
	ctx, secret := c.Request().Context(), c.Param("token")
	invitation, err := accounts.ReadInvitation(ctx, h.DB, h.Clock.Now(), secret)
	switch {
	case problem.KindOf(err) == problem.KindNotFound:
		return web.RenderStatus(c, http.StatusNotFound, components.SpentInvitation())
	case err != nil:
		return err
	case invitation.Founding():
		return web.Render(c, components.FoundOperator(accounts.InvitationPath(secret), h.BaseURL))
	}
	user, err := accounts.UserByID(ctx, h.DB, invitation.Operator, invitation.User)
	if err != nil {
		return err
	}
	operator, err := accounts.OperatorByID(ctx, h.DB, invitation.Operator)
	if err != nil {
		return err
	}
	return web.Render(c, components.AcceptInvitation(accounts.InvitationPath(secret), user, operator))
}

func (h handlers) acceptInvitation(c echo.Context) error {
	form := web.ReadFields(c)
	user, err := h.accept(c, c.Param("token"), accounts.Founding{
		Operator: accounts.Operator{Name: form.Text("business"), Slug: form.Text("slug"), Email: form.Text("email")},
		Manager:  accounts.User{Name: form.Text("name"), Email: form.Text("email")},
	})
	if err != nil {
		return web.Refuse(c, err, h.showInvitation)
	}
	return h.enter(c, user, form.Text("next"))
}

func (h handlers) accept(c echo.Context, secret string, founding accounts.Founding) (user accounts.User, err error) {
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		user, err = accounts.AcceptInvitation(ctx, tx, by.At, secret, founding)
		return err
	})
	return user, err
}
