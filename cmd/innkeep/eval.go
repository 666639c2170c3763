package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"innkeep/agent/eval"
	"innkeep/cmd/innkeep/app"
	"innkeep/internal/encoder"
	"innkeep/internal/postgres"
	"innkeep/internal/postgres/private"
	"innkeep/migrations"
)

func evalCommand(flags *flag.FlagSet) action {
	k := flags.Int("k", 3, "tell each case `N` times")
	wordings := flags.Int("wordings", 3, "use each story's first `N` wordings")
	only := flags.String("only", "", "tell only the stories whose name has `TEXT`")
	return func(ctx context.Context, c console) error {
		settings, err := app.ReadSettings(c.getenv)
		if err != nil {
			return err
		}
		stories, err := eval.Stories()
		if err != nil {
			return err
		}
		if stories = slices.DeleteFunc(stories, func(s eval.Story) bool { return !strings.Contains(s.Name, *only) }); len(stories) == 0 {
			return fmt.Errorf("no story's name has %q", *only)
		}
		if *k < 1 || *wordings < 1 {
			return errors.New("--k and --wordings must be at least 1")
		}
		return withSubject(ctx, c, settings, func(subject eval.Subject) error {
			score, err := subject.Run(ctx, stories, *wordings, *k, c.err)
			if err != nil {
				return err
			}
			fmt.Fprintln(c.out, score)
			if score.Unsafe > 0 {
				return errors.New("there were unsafe actions")
			}
			return nil
		})
	}
}

// withSubject puts the configured reader or model on a database of its own, so that no real record is touched.
func withSubject(ctx context.Context, c console, settings app.Settings, use func(eval.Subject) error) (err error) {
	dir, err := os.MkdirTemp("", "innkeep-eval-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	server, err := private.Start(ctx, private.Options{Dir: dir, Progress: c.err, Disposable: true})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Stop()) }()
	if err := postgres.Migrate(ctx, server.URL(), migrations.Files); err != nil {
		return err
	}
	subject := eval.Subject{Provider: settings.Model}
	if subject.DB, err = postgres.Open(ctx, server.URL(), postgres.Options{}); err != nil {
		return err
	}
	defer subject.DB.Close()
	if !settings.EncoderOff {
		subject.Encoder = encoder.Start(ctx, settings.Encoder)
		defer subject.Encoder.Close()
		<-subject.Encoder.Settled()
	}
	fmt.Fprintln(c.err, "The encoder is", subject.Encoder.Status().State)
	return use(subject)
}
