package sample

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/agent/inbox"
	"innkeep/agent/memory"
	"innkeep/agent/tool"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/stays"
	"innkeep/stays/access"
)

const daysOfTalk = 30

// A rehearsal plays the sample's talks through the agent, with the clock set back.
type rehearsal struct {
	db       *sqlx.DB
	operator accounts.Operator
	services tool.Services
	homes    stays.Portfolios
}

// Converse gives the sample's operator a month of conversations, unless it has some. Each
// turn commits by itself, so this cannot be a part of [Load]'s transaction.
func Converse(ctx context.Context, db *sqlx.DB, operator accounts.Operator, services tool.Services, now time.Time) error {
	if begun, err := memory.Tried(ctx, db, operator.ID); begun || err != nil {
		return err
	}
	services.Encoder = nil // It may still be loading, and the sample must not depend on that.
	r := &rehearsal{db: db, operator: operator, services: services}
	dice := rand.New(rand.NewPCG(2, 2)) //nolint:gosec // the sample is meant to be predictable
	for daysAgo := daysOfTalk; daysAgo > 0; daysAgo-- {
		at := now.AddDate(0, 0, -daysAgo)
		for range 1 + dice.IntN(3) {
			inHouse, err := r.staysOn(ctx, at, "")
			if err != nil {
				return err
			}
			if len(inHouse) == 0 {
				break
			}
			t := pick(dice, everyday)
			t.home = pick(dice, inHouse).PropertySlug
			if err := r.play(ctx, t, at); err != nil {
				return err
			}
		}
	}
	for _, t := range recent {
		if err := r.play(ctx, t, now.Add(-t.ago)); err != nil {
			return err
		}
	}
	return nil
}

// staysOn returns the stays that have the night of an instant's day, at one home or at any.
func (r *rehearsal) staysOn(ctx context.Context, at time.Time, home string) (found []stays.Reservation, err error) {
	err = r.db.SelectContext(ctx, &found, `
		SELECT `+stays.ReservationColumns+` FROM `+stays.ReservationTables+`
		WHERE r.operator_id = $1 AND $3 IN ('', p.slug) AND daterange(r.check_in, r.check_out) @> ($2::timestamptz AT TIME ZONE p.timezone)::date
		ORDER BY r.id`, r.operator.ID, at, home)
	return found, err
}

func (r *rehearsal) play(ctx context.Context, t talk, at time.Time) error {
	var ref memory.Ref
	var token string
	err := postgres.InTx(ctx, r.db, func(tx *sqlx.Tx) error {
		by := audit.Stamp{Operator: r.operator.ID, Actor: "guest", At: at}
		opening, err := r.opening(ctx, tx, by, t)
		if err == nil {
			ref, token, err = agent.Start(ctx, tx, by, opening)
		}
		return err
	})
	if err != nil {
		return err
	}
	desk := &agent.Agent{Services: r.services, DB: r.db, Clock: clock.StartingAt(at), Portfolios: &r.homes}
	for _, text := range t.says {
		if _, err := desk.Send(ctx, agent.Incoming{Token: token, Text: text}); err != nil {
			return fmt.Errorf("say %q: %w", text, err)
		}
		desk.Clock.Advance(40 * time.Second)
	}
	if t.answer == "" {
		return nil
	}
	delay := time.Duration(4+ref.ID%9) * time.Minute // varied, for the dashboard's sake
	return r.answer(ctx, ref, t.answer, at.Add(delay))
}

func (r *rehearsal) opening(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, t talk) (agent.Opening, error) {
	opening := agent.Opening{Language: cmp.Or(t.language, i18n.English)}
	if t.home == "" {
		return opening, nil
	}
	home, err := stays.PropertyBySlug(ctx, tx, by.Operator, t.home)
	if err != nil {
		return opening, err
	}
	opening.Page = home.ID
	inHouse, err := r.staysOn(ctx, by.At, t.home)
	if err != nil || !t.staying || len(inHouse) == 0 {
		return opening, err
	}
	secret, err := access.NewLink(ctx, tx, by, inHouse[0])
	if err != nil {
		return opening, err
	}
	link, err := access.FindLink(ctx, tx, secret)
	opening.Link = &link
	return opening, err
}

// answer has a member of staff settle what the agent passed on, and the guest read it.
func (r *rehearsal) answer(ctx context.Context, ref memory.Ref, text string, at time.Time) error {
	return postgres.InTx(ctx, r.db, func(tx *sqlx.Tx) error {
		user, err := accounts.UserByEmail(ctx, tx, ref.Operator, Staff)
		if err != nil {
			return err
		}
		by := audit.Stamp{Operator: ref.Operator, Actor: user.Actor(), At: at}
		if err := inbox.Reply(ctx, tx, by, ref, user.ID, text); err != nil {
			return err
		}
		last, err := memory.Messages(ctx, tx, ref, memory.Window{Limit: 1})
		if err != nil {
			return err
		}
		if err := memory.MarkRead(ctx, tx, ref, last[0].ID); err != nil {
			return err
		}
		return inbox.HandBack(ctx, tx, by, ref, last[0].ID)
	})
}
