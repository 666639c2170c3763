package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"path/filepath"
	"syscall"

	"github.com/jmoiron/sqlx"

	"innkeep/cmd/innkeep/app"
	"innkeep/cmd/innkeep/sample"
	"innkeep/components/tour"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/conda"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
	"innkeep/internal/postgres/private"
	"innkeep/internal/problem"
	"innkeep/web/demo"
)

func demoCommand(flags *flag.FlagSet) action {
	address := flags.String("addr", "", "listen on `HOST:PORT`, on loopback only (default "+defaultAddress+", or else any free port)")
	data := flags.String("data", "", "keep the demo's database in `DIR` (default: demo in the cache folder)")
	fresh := flags.Bool("fresh", false, "discard the default demo database, and load the sample again dated from today")
	return func(ctx context.Context, c console) error {
		settings, err := app.ReadSettings(c.getenv)
		if err != nil {
			return err
		}
		slog.SetDefault(newLogger(c.err, settings))
		if c.getenv("INNKEEP_LOG_LEVEL") == "" {
			settings.LogLevel = slog.LevelWarn // Shows the encoder's download, but not every request.
		}
		if settings.Mail == nil {
			settings.Mail = mail.NewMailbox(settings.Clock)
		}
		if *fresh && cmp.Or(*data, settings.DatabaseURL) != "" {
			return errors.New("--fresh discards only the demo's default database, never one named by --data or DATABASE_URL")
		}
		listener, err := listenOnLoopback(ctx, *address)
		if err != nil {
			return err
		}
		defer listener.Close()
		if *data == "" {
			if *data, err = demoFolder(ctx, *fresh); err != nil {
				return err
			}
		}
		return withApp(ctx, c, settings, listener, *data, func(ctx context.Context, a *app.App) error {
			if err := refuseRealRecords(ctx, a); err != nil {
				return err
			}
			mailbox, _ := settings.Mail.(*mail.Mailbox)
			return runDemo(ctx, c, a, mailbox)
		})
	}
}

// runDemo serves the sample. The mailbox is nil when mail really leaves.
func runDemo(ctx context.Context, c console, a *app.App, mailbox *mail.Mailbox) error {
	fmt.Fprintln(c.err, "Loading the sample portfolio")
	operator, err := sample.Load(ctx, a.DB, a.Clock.Now())
	if err != nil {
		return err
	}
	if err := sample.Converse(ctx, a.DB, operator, a.Agent.Services, a.Clock.Now()); err != nil {
		return err
	}
	stage := demo.Stage{Operator: operator, Mailbox: mailbox, Cast: map[tour.Part]string{
		tour.InHouse: sample.GuestInHouse, tour.TwoStays: sample.GuestWithTwo,
		tour.Staff: sample.Staff, tour.Manager: sample.Manager, tour.Owner: sample.Owner,
	}}
	demo.Mount(a.Site, stage)
	links, err := inviteTeam(ctx, a, stage)
	if err != nil {
		return err
	}
	return a.Run(ctx, func() {
		fmt.Fprintf(c.out, "\nInnkeep is ready. Stop it with Ctrl-C.\n\n")
		fmt.Fprintf(c.out, "  Start here  %s%s\n\n", a.BaseURL, tour.Path)
		fmt.Fprintf(c.out, "  Guest       %s%s\n", a.BaseURL, operator.SitePath())
		fmt.Fprintf(c.out, "  Staff       %s\n  Owner       %s\n  Manager     %s\n\n", links[tour.Staff], links[tour.Owner], links[tour.Manager])
	})
}

// inviteTeam returns a one-time link that signs in as each role.
func inviteTeam(ctx context.Context, a *app.App, stage demo.Stage) (map[tour.Part]string, error) {
	links, by := map[tour.Part]string{}, audit.Stamp{Operator: stage.Operator.ID, Actor: audit.System, At: a.Clock.Now()}
	return links, postgres.InTx(ctx, a.DB, func(tx *sqlx.Tx) error {
		for _, part := range []tour.Part{tour.Staff, tour.Owner, tour.Manager} {
			user, err := accounts.UserByEmail(ctx, tx, by.Operator, stage.Cast[part])
			if problem.KindOf(err) == problem.KindNotFound {
				links[part] = "(no longer in the team)"
				continue
			} else if err != nil {
				return err
			}
			secret, err := accounts.Invite(ctx, tx, by, user.ID)
			if err != nil {
				return err
			}
			links[part] = a.BaseURL + accounts.InvitationPath(secret)
		}
		return nil
	})
}

// refuseRealRecords keeps the demo out of a database in real use, whose mail it would swallow.
func refuseRealRecords(ctx context.Context, a *app.App) error {
	operators, err := accounts.Operators(ctx, a.DB, 1)
	if err != nil || len(operators) == 0 {
		return err
	}
	if _, err = accounts.OperatorBySlug(ctx, a.DB, sample.Slug); problem.KindOf(err) == problem.KindNotFound {
		return errors.New("this database holds real records: run the demo without DATABASE_URL and --data")
	}
	return err
}

// listenOnLoopback refuses other addresses, because the demo lets any visitor be its manager.
func listenOnLoopback(ctx context.Context, address string) (net.Listener, error) {
	resolved, err := net.ResolveTCPAddr("tcp", cmp.Or(address, defaultAddress))
	if err != nil {
		return nil, fmt.Errorf("--addr: %w", err)
	}
	if resolved.IP == nil {
		resolved.IP = net.IPv4(127, 0, 0, 1)
	}
	if !resolved.IP.IsLoopback() {
		return nil, fmt.Errorf("the demo signs anybody in, so it listens on loopback only, not on %s; use innkeep serve", address)
	}
	listener, err := listen(ctx, resolved.String())
	if address == "" && errors.Is(err, syscall.EADDRINUSE) {
		return listen(ctx, "127.0.0.1:0")
	}
	return listener, err
}

func demoFolder(ctx context.Context, fresh bool) (string, error) {
	cache, err := conda.CacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "demo")
	if fresh {
		err = private.Discard(ctx, dir)
	}
	return dir, err
}
