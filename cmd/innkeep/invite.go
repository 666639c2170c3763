package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/cmd/innkeep/app"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
)

func inviteCommand(flags *flag.FlagSet) action {
	data := dataFlag(flags)
	operator := flags.String("operator", "", "with --email, sign in a user of the operator with this `SLUG` instead")
	email := flags.String("email", "", "that user's `ADDRESS`")
	return func(ctx context.Context, c console) error {
		settings, err := app.ReadSettings(c.getenv)
		if err != nil {
			return err
		}
		if (*operator == "") != (*email == "") {
			return errors.New("give both --operator and --email, or neither")
		}
		return withExistingDatabase(ctx, c, *data, func(ctx context.Context, url string) error {
			db, err := postgres.Open(ctx, url, settings.Pool)
			if err != nil {
				return err
			}
			defer db.Close()
			path, err := invite(ctx, db, settings.Clock.Now(), *operator, *email)
			if err == nil {
				fmt.Fprintln(c.out, cmp.Or(settings.BaseURL, "http://"+defaultAddress)+path)
			}
			return err
		})
	}
}

// invite returns the path of a link that signs a user in or, with no operator named, creates one.
func invite(ctx context.Context, db *sqlx.DB, now time.Time, operator, email string) (path string, err error) {
	var secret string
	err = postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		if operator == "" {
			secret, err = accounts.InviteFounder(ctx, tx, now)
		} else {
			secret, err = inviteUser(ctx, tx, now, operator, email)
		}
		return err
	})
	return accounts.InvitationPath(secret), err
}

func inviteUser(ctx context.Context, tx *sqlx.Tx, now time.Time, slug, email string) (secret string, err error) {
	operator, err := accounts.OperatorBySlug(ctx, tx, slug)
	if err != nil {
		return "", err
	}
	if email, err = mail.ParseAddress(email); err != nil {
		return "", err
	}
	user, err := accounts.UserByEmail(ctx, tx, operator.ID, email)
	if err != nil {
		return "", err
	}
	return accounts.Invite(ctx, tx, audit.Stamp{Operator: operator.ID, Actor: "admin", At: now}, user.ID)
}

// offerFirstRun prints the link that creates the first operator, for as long as there is none.
func offerFirstRun(ctx context.Context, c console, a *app.App) error {
	operators, err := accounts.Operators(ctx, a.DB, 1)
	if err != nil || len(operators) > 0 {
		return err
	}
	path, err := invite(ctx, a.DB, a.Clock.Now(), "", "")
	if err == nil {
		fmt.Fprintf(c.out, "\nSet up your business at this address. It works once, within a week.\n\n  %s\n\n", a.BaseURL+path)
	}
	return err
}
