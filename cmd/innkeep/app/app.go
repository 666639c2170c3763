// Package app puts Innkeep together: one database, the site and the background
// work. The command runs one App, and tests run as many as they need.
//
// A new part is wired in one of three lists: a setting in settings.go, something
// that handlers use in parts.go, and a worker or recurring chore in work.go.
package app

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"slices"

	"innkeep/internal/jobs"
	"innkeep/internal/live"
	"innkeep/internal/postgres"
	"innkeep/migrations"
	"innkeep/web"
	"innkeep/web/routes"
)

// App is one instance of Innkeep.
type App struct {
	web.App // what handlers work with
	// Site has every route but the demo's, which may be added before Run.
	Site *web.Server
	// MetricsURL is empty unless metrics are served.
	MetricsURL string

	settings Settings
	listener net.Listener
	closers  []func() error
}

// Open migrates the database and builds an instance that will answer on listener.
func Open(ctx context.Context, settings Settings, listener net.Listener, log *slog.Logger) (*App, error) {
	a := &App{settings: settings, listener: listener, App: web.App{
		Clock: settings.Clock, Log: log, AdminToken: settings.AdminToken, TrustedProxies: settings.TrustedProxies,
		BaseURL: cmp.Or(settings.BaseURL, localURL(listener.Addr())),
	}}
	for _, step := range []func(context.Context) error{a.connect, a.buildParts, a.serveMetrics} {
		if err := step(ctx); err != nil {
			a.Close()
			return nil, err
		}
	}
	a.Site = routes.New(a.App)
	return a, nil
}

func (a *App) connect(ctx context.Context) (err error) {
	address := a.settings.DatabaseURL
	if a.DB, err = postgres.Open(ctx, address, a.settings.Pool); err != nil {
		return err
	}
	a.onClose(a.DB.Close)
	if err := postgres.Migrate(ctx, address, migrations.Files); err != nil {
		return err
	}
	if a.Hub, err = live.Listen(address); err != nil {
		return err
	}
	a.onClose(a.Hub.Close)
	return nil
}

// Run serves and works jobs until ctx ends, and then finishes the requests and jobs in hand.
// It calls started once a lost database can no longer end it.
func (a *App) Run(ctx context.Context, started func()) error {
	runner, err := jobs.Start(ctx, jobs.Config{DB: a.DB, Clock: a.Clock, Log: a.Log, Workers: a.workers(), Chores: a.chores()})
	if err != nil {
		return err
	}
	defer runner.Stop()
	started()
	return a.Site.Serve(ctx, a.listener)
}

// Close frees what Open took. Call it once Run has returned.
func (a *App) Close() {
	for _, closer := range slices.Backward(a.closers) {
		if err := closer(); err != nil {
			a.Log.Warn("could not close cleanly", "error", err)
		}
	}
	a.closers = nil
}

func (a *App) onClose(closer func() error) { a.closers = append(a.closers, closer) }

// localURL is how a browser on this machine reaches a listener.
func localURL(address net.Addr) string {
	host, port, _ := net.SplitHostPort(address.String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port)
}
