package channels

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/internal/postgres"
	"innkeep/internal/token"
	"innkeep/stays"
)

const signedAs = "published feed"

// Publication is a home's calendar as one channel is given it.
type Publication struct {
	Channel   stays.Source `db:"channel"`
	Nonce     string       `db:"nonce"`
	FetchedAt *time.Time   `db:"fetched_at"`
}

// Path returns the publication's secret address on this server.
func (p Publication) Path(codes *passcode.Codes) string {
	return "/calendars/" + codes.Sign(signedAs, p.Nonce) + ".ics"
}

// Publications returns a home's published calendars, by channel.
func Publications(ctx context.Context, db postgres.Handle, operator, home int64) ([]Publication, error) {
	var found []Publication
	err := db.SelectContext(ctx, &found, `
		SELECT channel, nonce, fetched_at FROM published_feeds WHERE operator_id = $1 AND property_id = $2 ORDER BY channel`, operator, home)
	return found, err
}

// Publish returns a home's calendar for a channel, which it gives an address if it has none.
func Publish(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property, channel string) (Publication, error) {
	name, err := checkName(channel)
	if err != nil {
		return Publication{}, err
	}
	nonce, _ := token.New()
	var p Publication
	if err := tx.GetContext(ctx, &p, `
		INSERT INTO published_feeds AS p (operator_id, property_id, channel, nonce) VALUES ($1, $2, $3, $4)
		ON CONFLICT (operator_id, property_id, channel) DO UPDATE SET nonce = p.nonce RETURNING channel, nonce, fetched_at`,
		by.Operator, home.ID, channelCalled(name), nonce); err != nil {
		return p, fmt.Errorf("publish calendar: %w", err)
	}
	if p.Nonce != nonce { // It was already published, and keeps its address.
		return p, nil
	}
	return p, audit.Record(ctx, tx, by, "calendar.published", stays.PropertySubject(home.Slug), string(p.Channel))
}

// Withdraw ends a published calendar's address at once. Publishing it again gives it another.
func Withdraw(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property, channel string) error {
	name, err := checkName(channel)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `
		DELETE FROM published_feeds WHERE operator_id = $1 AND property_id = $2 AND channel = $3`, by.Operator, home.ID, name); err != nil {
		return fmt.Errorf("withdraw calendar: %w", err)
	}
	return audit.Record(ctx, tx, by, "calendar.withdrawn", stays.PropertySubject(home.Slug), name)
}
