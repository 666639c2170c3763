// Package webtest runs the whole site for a test, on a database of its own, and
// visits it as each kind of user would.
package webtest

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/agent/tool"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/live"
	"innkeep/internal/passcode"
	"innkeep/internal/postgres/pgtest"
	"innkeep/internal/ratelimit"
	"innkeep/internal/safehttp"
	"innkeep/internal/token"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/channels"
	"innkeep/stays/payments"
	"innkeep/stays/staystest"
	"innkeep/web"
	"innkeep/web/routes"
)

// AdminToken may create operators on a Site.
const AdminToken = "admin-token-for-tests"

// Site is a running server, seen by one operator.
type Site struct {
	*staystest.Inn
	URL    string
	Server *web.Server
}

// New starts a site with one operator and no rate limits. Each edit may change
// the App before the routes are mounted.
func New(t testing.TB, edits ...func(*web.App)) *Site {
	t.Helper()
	address, server := pgtest.URL(t), httptest.NewUnstartedServer(nil)
	hub, err := live.Listen(address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = hub.Close() })
	app := web.App{
		DB: pgtest.Open(t, address), Clock: clock.StartingAt(staystest.Start), Hub: hub, Limiter: ratelimit.Limiter{Off: true},
		Log:     slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
		BaseURL: "http://" + server.Listener.Addr().String(), AdminToken: AdminToken,
	}
	if app.Codes, err = passcode.Open(t.Context(), app.DB, "secret for tests", app.Limiter); err != nil {
		t.Fatal(err)
	}
	app.Outbound, app.Poller = safehttp.Loopback(), channels.NewPoller(app.DB, app.Clock, safehttp.Loopback())
	app.Stripe = &payments.Stripe{DB: app.DB, Clock: app.Clock, Codes: app.Codes, BaseURL: app.BaseURL}
	app.Desk, app.Portfolios = &booking.Desk{Codes: app.Codes, Limits: app.Limiter, Feeds: app.Poller, Till: app.Stripe}, new(stays.Portfolios)
	app.Agent = &agent.Agent{Services: tool.Services{Desk: app.Desk, BaseURL: app.BaseURL}, DB: app.DB, Clock: app.Clock, Portfolios: app.Portfolios}
	for _, edit := range edits {
		edit(&app)
	}
	site := &Site{Inn: staystest.On(t, app.DB, app.Clock), Server: routes.New(app)}
	server.Config.Handler = site.Server
	server.Start()
	t.Cleanup(server.Close)
	site.URL = server.URL
	return site
}

// Rival returns the same server as seen by a new, second operator.
func (s *Site) Rival() *Site {
	s.T.Helper()
	return &Site{Inn: staystest.On(s.T, s.DB, s.Clock), URL: s.URL, Server: s.Server}
}

var names = map[accounts.Role]string{accounts.Manager: "Marta Gil", accounts.Staff: "Sam Ortega", accounts.Owner: "Olga Weiss"}

// Hire adds a user with an address of their own.
func (s *Site) Hire(role accounts.Role) (user accounts.User) {
	s.T.Helper()
	user = accounts.User{Name: names[role], Email: strings.ToLower(token.Code(6)) + "@seaside.example", Role: role}
	s.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		user, err = accounts.AddUser(s.T.Context(), tx, by, user)
		return err
	})
	return user
}

// InvitationURL returns a link that signs a user in, for a real browser.
func (s *Site) InvitationURL(user accounts.User) string {
	s.T.Helper()
	var secret string
	s.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		secret, err = accounts.Invite(s.T.Context(), tx, by, user.ID)
		return err
	})
	return s.URL + accounts.InvitationPath(secret)
}

// As returns a client that is signed in as a new user with the role.
func (s *Site) As(role accounts.Role) *Client {
	s.T.Helper()
	return s.SignIn(s.Hire(role))
}

// SignIn returns a client that is signed in as the user.
func (s *Site) SignIn(user accounts.User) *Client {
	s.T.Helper()
	client := s.Visitor()
	client.User = user
	client.Direct().Post(strings.TrimPrefix(s.InvitationURL(user), s.URL)).Expect(http.StatusSeeOther)
	return client
}

// API returns a client that sends a new API token of the operator's.
func (s *Site) API() *Client {
	s.T.Helper()
	var secret string
	s.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		secret, err = accounts.CreateAPIToken(s.T.Context(), tx, by, "Tests")
		return err
	})
	return s.Bearer(secret)
}

// Bearer returns a client that sends the given token.
func (s *Site) Bearer(secret string) *Client {
	return s.Visitor().With("Authorization", "Bearer "+secret)
}
