// Package signin serves the ways in for managers, staff and owners: a mailed
// code, or a one-time invitation, which may also found a new operator.
package signin

import (
	"regexp"
	"time"

	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/internal/accounts"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
	"innkeep/web"
)

var attempts = ratelimit.Rule{Name: "sign-in attempts", Max: 30, Per: 15 * time.Minute}

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	h, limited := handlers{s}, s.Limit(attempts)
	s.Public.GET("/", h.front)
	s.Public.GET(web.SignInPath, h.askAddress)
	s.Public.POST(web.SignInPath, h.sendCode, limited)
	s.Public.POST(web.SignInPath+"/code", h.verifyCode, limited)
	s.Public.POST("/sign-out", h.signOut)
	s.Public.GET(accounts.InvitationPath(":token"), h.showInvitation)
	s.Public.POST(accounts.InvitationPath(":token"), h.acceptInvitation, limited)
	for _, area := range []*echo.Group{s.Staff, s.Owner, s.Manage} {
		area.GET("", h.front)
	}
}

// front sends a user to their start page, and a visitor to the operator's site
// if this server has just one.
func (h handlers) front(c echo.Context) error {
	user, err := h.SignedIn(c)
	if err == nil {
		return h.Redirect(c, components.Home(user.Role), "")
	}
	if problem.KindOf(err) != problem.KindUnauthorized {
		return err
	}
	operators, err := accounts.Operators(c.Request().Context(), h.DB, 2)
	switch {
	case err != nil:
		return err
	case len(operators) == 0:
		return web.Render(c, components.NoOperatorYet())
	case len(operators) == 1:
		return h.Redirect(c, operators[0].SitePath(), "")
	default:
		return h.Redirect(c, web.SignInPath, "")
	}
}

func (h handlers) signOut(c echo.Context) error {
	if err := h.SignOut(c); err != nil {
		return err
	}
	return h.Redirect(c, web.SignInPath, "You are signed out.")
}

// Only a signed-in page of this server may follow a sign-in, so that a link
// cannot use it to lead someone elsewhere.
var signedInPage = regexp.MustCompile(`^/(staff|owner|manage)/[\w/?&=%+:,@-]*$`)

// enter signs the user in and sends them to next, or else to their start page.
func (h handlers) enter(c echo.Context, user accounts.User, next string) error {
	if err := h.SignIn(c, user); err != nil {
		return err
	}
	if !signedInPage.MatchString(next) {
		next = components.Home(user.Role)
	}
	return h.Redirect(c, next, "")
}
