// Package web is the frame that every route stands in. It admits, limits,
// authenticates and logs requests, and is the one place where a problem becomes
// a page or JSON. The routes themselves are in its subpackages, and web/routes
// mounts them all.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/a-h/templ"
	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/agent"
	"innkeep/agent/llm"
	"innkeep/components/site"
	"innkeep/internal/accounts"
	"innkeep/internal/clock"
	"innkeep/internal/encoder"
	"innkeep/internal/live"
	"innkeep/internal/passcode"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
	"innkeep/internal/safehttp"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/channels"
	"innkeep/stays/payments"
	"innkeep/web/assets"
)

// App is what handlers work with.
type App struct {
	DB      *sqlx.DB
	Clock   *clock.Clock
	Hub     *live.Hub
	Limiter ratelimit.Limiter
	Codes   *passcode.Codes
	Log     *slog.Logger

	Agent      *agent.Agent
	Desk       *booking.Desk
	Portfolios *stays.Portfolios
	Stripe     *payments.Stripe
	Poller     *channels.Poller
	Outbound   safehttp.Policy // for the addresses that users type

	BaseURL        string // where people reach this server, without a final slash
	AdminToken     string // may create operators; if empty, nothing may
	TrustedProxies []netip.Prefix

	// These may be nil.
	Model      *llm.Model
	Readiness  func(context.Context) (Readiness, error)
	Observe    func(method, route string, status int, took time.Duration)
	Banner     templ.Component // shown above every page
	Encoder    *encoder.Encoder
	GuestHints site.Hints
}

// Server is an App with groups to add routes to. A group decides who gets in.
type Server struct {
	App

	Public   *echo.Group // anyone
	Bulk     *echo.Group // anyone, outside the limit on public requests, so each route sets its own
	Staff    *echo.Group // /staff: staff and managers
	Owner    *echo.Group // /owner: owners and managers; narrow each query by User.OwnerScope
	Manage   *echo.Group // /manage: managers
	API      *echo.Group // /api/v1: an operator's token
	GuestAPI *echo.Group // /api/v1: anyone, so each route checks its own token

	// GuestFailure returns the view of a problem on a guest's page, or nil for the usual English one.
	GuestFailure func(echo.Context, problem.Kind) templ.Component

	echo       *echo.Echo
	bodyLimits map[routeKey]int64
	requests   slots
	streams    slots
	stopping   chan struct{}
}

const apiPrefix = "/api/v1"

// New returns a server with no routes but its assets, /healthz and /readyz.
func New(app App) *Server {
	e := echo.New()
	s := &Server{
		App: app, echo: e, bodyLimits: map[routeKey]int64{}, stopping: make(chan struct{}),
		requests: make(slots, maxRequests), streams: make(slots, maxStreams),
	}
	e.HTTPErrorHandler = s.answerError
	e.IPExtractor = addressExtractor(app.TrustedProxies)
	e.Use(s.logRequest, recoverPanic, s.secure(), s.admit, s.boundBody, s.beginVisit)

	e.GET(assets.Prefix+"*", echo.WrapHandler(http.HandlerFunc(assets.Serve)))
	e.GET("/healthz", alive)
	e.GET("/readyz", s.ready)
	s.Public = e.Group("", s.Limit(publicRequests))
	s.Bulk = e.Group("")
	s.Staff = e.Group("/staff", s.requireRole(accounts.Staff, accounts.Manager))
	s.Owner = e.Group("/owner", s.requireRole(accounts.Owner, accounts.Manager))
	s.Manage = e.Group("/manage", s.requireRole(accounts.Manager))
	s.API = e.Group(apiPrefix, s.requireAPIToken)
	s.GuestAPI = e.Group(apiPrefix, s.Limit(publicRequests))
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.echo.ServeHTTP(w, r) }

// Routes lists what has been mounted.
func (s *Server) Routes() []*echo.Route {
	var routes []*echo.Route
	for _, route := range s.echo.Routes() {
		if route.Method != echo.RouteNotFound {
			routes = append(routes, route)
		}
	}
	return routes
}

// Serve answers requests until ctx ends. Then it closes the event streams and
// lets the requests in hand finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       bodyTimeout,
		WriteTimeout:      requestTimeout + writeGrace,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	close(s.stopping)
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := server.Shutdown(drain); err != nil {
		return errors.Join(err, server.Close())
	}
	return nil
}
