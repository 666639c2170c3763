package alerts

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net/url"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

const mostWebhooks = 10

// Webhook is an address that is called with each round of each alert.
type Webhook struct {
	ID       int64      `db:"id"`
	Format   Format     `db:"format"`
	URL      string     `db:"url"`
	Key      []byte     `db:"secret"`
	CalledAt *time.Time `db:"called_at"`
	Failure  string     `db:"failure"` // why the last call failed, if it did
}

// Secret returns the signing key as Standard Webhooks libraries take it.
func (w Webhook) Secret() string { return "whsec_" + base64.StdEncoding.EncodeToString(w.Key) }

// Host returns the part of the address that is safe to show: for ntfy and Slack the rest is a password.
func (w Webhook) Host() string {
	address, err := url.Parse(w.URL)
	if err != nil {
		return ""
	}
	return address.Host
}

// Webhooks returns an operator's webhooks, oldest first.
func Webhooks(ctx context.Context, db postgres.Handle, operator int64) ([]Webhook, error) {
	var hooks []Webhook
	err := db.SelectContext(ctx, &hooks, `SELECT id, format, url, secret, called_at, failure FROM alert_webhooks WHERE operator_id = $1 ORDER BY id`, operator)
	return hooks, err
}

// AddWebhook adds a webhook with a new signing key. Whether its address may be reached is decided
// at each call, when its name is resolved.
func AddWebhook(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, format Format, address string) error {
	if !slices.Contains(Formats, format) {
		return problem.Invalid("a webhook's format is json, ntfy or slack")
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "https" && parsed.Scheme != "http" || len(address) > 2000 {
		return problem.Invalid("a webhook's address must start with https:// or http:// and name a host")
	}
	key := make([]byte, 32)
	_, _ = rand.Read(key) // never fails
	result, err := tx.ExecContext(ctx, `
		INSERT INTO alert_webhooks (operator_id, format, url, secret)
		SELECT $1, $2, $3, $4 WHERE (SELECT count(*) FROM alert_webhooks WHERE operator_id = $1) < $5`,
		by.Operator, format, address, key, mostWebhooks)
	if err != nil {
		return fmt.Errorf("add a webhook: %w", err)
	}
	if added, _ := result.RowsAffected(); added == 0 {
		return problem.Invalid("there can be at most %d webhooks", mostWebhooks)
	}
	return audit.Record(ctx, tx, by, "webhook.added", "webhooks", parsed.Host)
}

// RemoveWebhook removes a webhook, if it is there.
func RemoveWebhook(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM alert_webhooks WHERE operator_id = $1 AND id = $2`, by.Operator, id); err != nil {
		return fmt.Errorf("remove a webhook: %w", err)
	}
	return audit.Record(ctx, tx, by, "webhook.removed", "webhooks", fmt.Sprint(id))
}

// TryWebhook sends a test alert to one webhook. Its result appears on the webhook.
func TryWebhook(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) error {
	// The round is part of a call's id, and receivers drop an id that they have seen.
	return jobs.Enqueue(ctx, tx, call{Operator: by.Operator, Webhook: id, Round: int(by.At.Unix())})
}
