// Package live wakes open pages when their records change, on whichever
// instance serves them. A wake-up names a topic and carries nothing else: the
// page reads its records again, so a spare wake-up is harmless.
package live

import (
	"context"
	"fmt"

	"innkeep/internal/postgres"
)

// Channel is the NOTIFY channel of every topic. A statement that cannot spare
// a round trip for Publish may call pg_notify(Channel, topic) itself.
const Channel = "innkeep_live"

// Publish wakes the topic's subscribers: at once, or on commit if db is a
// transaction.
func Publish(ctx context.Context, db postgres.Handle, topic string) error {
	if _, err := db.ExecContext(ctx, `SELECT pg_notify($1, $2)`, Channel, topic); err != nil {
		return fmt.Errorf("publish %s: %w", topic, err)
	}
	return nil
}
