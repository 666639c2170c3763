package signin

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/internal/problem"
	"innkeep/internal/token"
	"innkeep/web"
)

const nonceCookie = "innkeep_sign_in"

func (h handlers) askAddress(c echo.Context) error {
	return web.Render(c, components.AskAddress(c.FormValue("next")))
}

func (h handlers) askCode(c echo.Context) error {
	return web.Render(c, components.AskCode(c.FormValue("email"), c.FormValue("next")))
}

func (h handlers) sendCode(c echo.Context) error {
	nonce, _ := token.New()
	attempt := accounts.SignIn{Email: c.FormValue("email"), Nonce: nonce}
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return attempt.SendCode(ctx, tx, h.Codes, by.At)
	})
	if err != nil {
		return web.Refuse(c, err, h.askAddress)
	}
	h.SetCookie(c, nonceCookie, nonce, time.Hour)
	return h.askCode(c)
}

func (h handlers) verifyCode(c echo.Context) error {
	attempt := accounts.SignIn{Email: c.FormValue("email"), Nonce: web.Cookie(c, nonceCookie)}
	var verdict passcode.Verdict
	var choices []accounts.Choice
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		verdict, choices, err = attempt.Verify(ctx, tx, h.Codes, by.At, c.FormValue("code"))
		return err
	})
	switch {
	case err != nil:
		return web.Refuse(c, err, h.askCode)
	case verdict == passcode.Wrong:
		return web.Refuse(c, problem.Invalid("that is not the code we sent"), h.askCode)
	case verdict == passcode.Locked:
		return web.Refuse(c, problem.Invalid("that code is locked after too many wrong tries; send a new one"), h.askCode)
	case verdict == passcode.Expired:
		return web.Refuse(c, problem.Invalid("that code has expired; send a new one"), h.askCode)
	case len(choices) > 1:
		return web.Render(c, components.ChooseOperator(choices, c.FormValue("next")))
	}
	user, err := h.accept(c, choices[0].Invitation, accounts.Founding{})
	if err != nil {
		return err
	}
	return h.enter(c, user, c.FormValue("next"))
}
