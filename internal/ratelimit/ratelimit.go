// Package ratelimit counts events against a budget. The counts live in
// PostgreSQL, so a limit holds across instances and restarts. Keys are stored
// hashed, as they are usually someone's network or email address.
package ratelimit

import (
	"context"
	"fmt"
	"math"
	"time"

	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/internal/token"
)

// Rule allows each key Max events in a window that opens with the key's first
// event and lasts Per.
type Rule struct {
	Name string
	Max  int
	Per  time.Duration
}

// Limiter applies rules. The zero value enforces them.
type Limiter struct {
	Off bool
}

// Take counts one event, or returns a problem.TooMany if the budget is spent.
// Inside a transaction the count stands only if that transaction commits.
func (l Limiter) Take(ctx context.Context, db postgres.Handle, now time.Time, rule Rule, key string) error {
	if l.Off {
		return nil
	}
	var window struct {
		Hits   int       `db:"hits"`
		EndsAt time.Time `db:"ends_at"`
	}
	err := db.GetContext(ctx, &window, `
		INSERT INTO rate_limits AS r (rule, key_hash, hits, ends_at) VALUES ($1, $2, 1, $4)
		ON CONFLICT (rule, key_hash) DO UPDATE SET
			hits    = CASE WHEN r.ends_at <= $3 THEN 1  ELSE r.hits + 1 END,
			ends_at = CASE WHEN r.ends_at <= $3 THEN $4 ELSE r.ends_at END
		RETURNING hits, ends_at`,
		rule.Name, token.Hash(key), now, now.Add(rule.Per))
	if err != nil {
		return fmt.Errorf("count %s: %w", rule.Name, err)
	}
	if window.Hits > rule.Max {
		wait := window.EndsAt.Sub(now)
		return problem.TooMany(wait, "too many tries; try again in %s", roughly(wait))
	}
	return nil
}

// Reset gives a key its whole budget back.
func (l Limiter) Reset(ctx context.Context, db postgres.Handle, rule Rule, key string) error {
	_, err := db.ExecContext(ctx, `DELETE FROM rate_limits WHERE rule = $1 AND key_hash = $2`, rule.Name, token.Hash(key))
	if err != nil {
		return fmt.Errorf("reset %s: %w", rule.Name, err)
	}
	return nil
}

// Purge deletes the windows that have closed.
func Purge(ctx context.Context, db postgres.Handle, now time.Time) error {
	if _, err := db.ExecContext(ctx, `DELETE FROM rate_limits WHERE ends_at <= $1`, now); err != nil {
		return fmt.Errorf("purge rate limits: %w", err)
	}
	return nil
}

func roughly(d time.Duration) string {
	switch {
	case d <= time.Minute:
		return "a minute"
	case d <= 90*time.Minute:
		return fmt.Sprintf("%.0f minutes", math.Ceil(d.Minutes()))
	default:
		return fmt.Sprintf("%.0f hours", math.Ceil(d.Hours()))
	}
}
