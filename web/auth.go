package web

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
)

const (
	// SessionCookie holds a signed-in user's secret.
	SessionCookie = "innkeep_session"
	// SignInPath is where someone who is not signed in is sent.
	SignInPath = "/sign-in"

	actorKey = "actor"
)

// User is who is signed in, on a route under /staff, /owner or /manage.
func User(c echo.Context) accounts.User { return visitOf(c).User }

// Operator is the signed-in user's operator, or the API token's.
func Operator(c echo.Context) accounts.Operator { return visitOf(c).Operator }

// BearerToken returns the token in the Authorization header, or "".
func BearerToken(c echo.Context) string {
	scheme, secret, _ := strings.Cut(c.Request().Header.Get(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(secret)
}

// SignedIn returns the user whose session the browser holds, or a problem.Unauthorized.
func (s *Server) SignedIn(c echo.Context) (accounts.User, error) {
	return accounts.UserBySession(c.Request().Context(), s.DB, s.Clock.Now(), Cookie(c, SessionCookie))
}

// SignIn gives the browser a new session for the user, in place of any it had.
func (s *Server) SignIn(c echo.Context, user accounts.User) error {
	var secret string
	err := s.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		if err := accounts.EndSession(ctx, tx, Cookie(c, SessionCookie)); err != nil {
			return err
		}
		secret, err = accounts.StartSession(ctx, tx, by.At, user)
		return err
	})
	if err == nil {
		s.SetCookie(c, SessionCookie, secret, accounts.SessionLifetime)
	}
	return err
}

// SignOut ends the browser's session.
func (s *Server) SignOut(c echo.Context) error {
	s.SetCookie(c, SessionCookie, "", -time.Second)
	return accounts.EndSession(c.Request().Context(), s.DB, Cookie(c, SessionCookie))
}

func (s *Server) requireRole(roles ...accounts.Role) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			user, err := s.SignedIn(c)
			if problem.KindOf(err) == problem.KindUnauthorized {
				return s.Redirect(c, signInAddress(c), "")
			}
			if err != nil {
				return err
			}
			if err := s.actFor(c, user.Operator, user.Actor()); err != nil {
				return err
			}
			visitOf(c).User = user
			if !slices.Contains(roles, user.Role) {
				return problem.Forbidden("your role does not include this page; ask a manager if you need it")
			}
			return next(c)
		}
	}
}

// signInAddress remembers the page that was asked for, if it can be asked for again.
func signInAddress(c echo.Context) string {
	if c.Request().Method != http.MethodGet || IsHTMX(c) {
		return SignInPath
	}
	return SignInPath + "?next=" + url.QueryEscape(c.Request().URL.RequestURI())
}

func (s *Server) requireAPIToken(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		token, err := accounts.UseAPIToken(c.Request().Context(), s.DB, s.Clock.Now(), BearerToken(c))
		if err != nil {
			return err
		}
		if err := s.actFor(c, token.Operator, token.Actor()); err != nil {
			return err
		}
		return next(c)
	}
}

func (s *Server) actFor(c echo.Context, operator int64, actor string) (err error) {
	c.Set(actorKey, actor)
	visitOf(c).Operator, err = accounts.OperatorByID(c.Request().Context(), s.DB, operator)
	return err
}
