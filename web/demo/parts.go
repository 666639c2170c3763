package demo

import (
	"net/http"
	"regexp"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/agent/memory"
	"innkeep/components"
	"innkeep/components/tour"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays/access"
	"innkeep/web"
	"innkeep/web/guest"
)

const remembered = 30 * 24 * time.Hour

var teamPage = regexp.MustCompile(`^/(staff|manage|owner)/[a-z]+$`)

// play makes the browser a part, and takes it to that part's first page or to the thing to try.
func (h handlers) play(c echo.Context) error {
	switch part := tour.Part(c.Param("part")); part {
	case tour.Visitor, tour.InHouse, tour.TwoStays:
		return h.playGuest(c, part)
	case tour.Staff, tour.Manager, tour.Owner:
		return h.playTeam(c, part)
	default:
		return problem.NotFound("the demo has no such part")
	}
}

func (h handlers) playTeam(c echo.Context, part tour.Part) error {
	user, err := accounts.UserByEmail(c.Request().Context(), h.DB, h.Operator.ID, h.Cast[part])
	if err != nil {
		return err
	}
	if err := h.SignIn(c, user); err != nil {
		return err
	}
	if next := c.FormValue("next"); teamPage.MatchString(next) {
		return h.Redirect(c, next, "")
	}
	return h.Redirect(c, components.Home(user.Role), "")
}

// playGuest gives each guest a conversation of their own, kept in a cookie, so that they
// find it again after a turn as staff. The team's session stays, for a second tab.
func (h handlers) playGuest(c echo.Context, part tour.Part) error {
	own := guest.Cookie(h.Operator.ID)
	token, start := web.Cookie(c, own), h.Operator.SitePath()
	if token != "" && (token == web.Cookie(c, cookieOf(tour.InHouse)) || token == web.Cookie(c, cookieOf(tour.TwoStays))) {
		token = web.Cookie(c, cookieOf(tour.Visitor))
	}
	h.SetCookie(c, cookieOf(tour.Visitor), token, remembered)
	if part != tour.Visitor {
		var err error
		if token, err = h.prove(c, part); err != nil {
			return err
		}
		h.SetCookie(c, cookieOf(part), token, remembered)
		start += "/stays"
	}
	h.SetCookie(c, own, token, remembered)
	if c.FormValue("text") != "" {
		return c.Redirect(http.StatusTemporaryRedirect, h.Operator.SitePath()+"/chat") // The browser sends the same form on.
	}
	return h.Redirect(c, start, "")
}

func cookieOf(part tour.Part) string { return "innkeep_demo_" + string(part) }

// prove returns the token of a guest's conversation, as it would be just after they typed a mailed code.
func (h handlers) prove(c echo.Context, part tour.Part) (token string, err error) {
	ctx, by := c.Request().Context(), audit.Stamp{Operator: h.Operator.ID, Actor: "guest", At: h.Clock.Now()}
	token = web.Cookie(c, cookieOf(part))
	err = postgres.InTx(ctx, h.DB, func(tx *sqlx.Tx) error {
		conversation, err := memory.Open(ctx, tx, token)
		if problem.KindOf(err) == problem.KindUnauthorized {
			conversation.Ref, token, err = memory.Start(ctx, tx, by, memory.State{Language: h.Operator.Language})
		}
		if err != nil {
			return err
		}
		return access.GrantEmail(ctx, tx, by, conversation.Holder(), h.Cast[part])
	})
	return token, err
}
