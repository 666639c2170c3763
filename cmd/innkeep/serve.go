package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"

	"innkeep/cmd/innkeep/app"
)

const defaultAddress = "127.0.0.1:8080"

func serveCommand(flags *flag.FlagSet) action {
	address := flags.String("addr", defaultAddress, "listen on `HOST:PORT`")
	data := dataFlag(flags)
	return func(ctx context.Context, c console) error {
		settings, err := app.ReadSettings(c.getenv)
		if err != nil {
			return err
		}
		slog.SetDefault(newLogger(c.err, settings))
		listener, err := listen(ctx, *address)
		if err != nil {
			return err
		}
		defer listener.Close()
		return withApp(ctx, c, settings, listener, *data, func(ctx context.Context, a *app.App) error {
			if settings.Mail == nil {
				a.Log.Warn("INNKEEP_SMTP_URL is not set, so mail waits, codes for signing in and booking included")
			}
			if err := offerFirstRun(ctx, c, a); err != nil {
				return err
			}
			defer a.Log.Info("stopped")
			return a.Run(ctx, func() {
				a.Log.Info("serving", "version", version(), "address", listener.Addr(), "url", a.BaseURL, "metrics", cmp.Or(a.MetricsURL, "off"))
			})
		})
	}
}

func listen(ctx context.Context, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w (choose another HOST:PORT with --addr)", err)
	}
	return listener, nil
}

// withApp calls use with an instance that is ready to run, and closes it and its database afterwards.
func withApp(ctx context.Context, c console, settings app.Settings, listener net.Listener, data string, use func(context.Context, *app.App) error) error {
	log := newLogger(c.err, settings)
	return withDatabase(ctx, c, data, func(ctx context.Context, url string) error {
		settings.DatabaseURL = url
		a, err := app.Open(ctx, settings, listener, log)
		if err != nil {
			return err
		}
		defer a.Close()
		return use(ctx, a)
	})
}

func newLogger(w io.Writer, settings app.Settings) *slog.Logger {
	options := &slog.HandlerOptions{Level: settings.LogLevel}
	if settings.LogJSON {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}
