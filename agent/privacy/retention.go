package privacy

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Retention returns how many days a conversation is kept after its last message, or 0 for ever.
func Retention(ctx context.Context, db postgres.Handle, operator int64) (days int, err error) {
	err = db.GetContext(ctx, &days, `SELECT coalesce(max(conversation_days), 0) FROM retention WHERE operator_id = $1`, operator)
	return days, err
}

// SetRetention sets how many days an operator keeps a conversation; 0 means for ever.
func SetRetention(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, days int) (err error) {
	const shortest, longest = 30, 3650
	detail := fmt.Sprintf("%d days", days)
	switch {
	case days == 0:
		detail = "for ever"
		_, err = tx.ExecContext(ctx, `DELETE FROM retention WHERE operator_id = $1`, by.Operator)
	case days < shortest || days > longest:
		return problem.Invalid("conversations are kept from %d to %d days, or for ever", shortest, longest)
	default:
		_, err = tx.ExecContext(ctx, `
			INSERT INTO retention VALUES ($1, $2) ON CONFLICT (operator_id) DO UPDATE SET conversation_days = $2`, by.Operator, days)
	}
	if err != nil {
		return fmt.Errorf("set retention: %w", err)
	}
	return audit.Record(ctx, tx, by, "retention.changed", "conversations", detail)
}

// Purge deletes every operator's conversations that have outlived its retention period.
// It spares one that waits for a person, or whose guest has a stay to come.
func Purge(ctx context.Context, db *sqlx.DB, now time.Time) error {
	var operators []int64
	if err := db.SelectContext(ctx, &operators, `SELECT operator_id FROM retention`); err != nil {
		return fmt.Errorf("read retention periods: %w", err)
	}
	for _, operator := range operators {
		for more := true; more; {
			if err := postgres.InTx(ctx, db, func(tx *sqlx.Tx) (err error) {
				more, err = purgeSome(ctx, tx, audit.Stamp{Operator: operator, Actor: audit.System, At: now})
				return err
			}); err != nil {
				return err
			}
		}
	}
	return nil
}

func purgeSome(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (more bool, err error) {
	const batch = 500
	var ids []int64
	if err := tx.SelectContext(ctx, &ids, `
		SELECT c.id FROM conversations c JOIN retention USING (operator_id)
		WHERE operator_id = $1 AND coalesce(last_message_at, created_at) < $2::timestamptz - conversation_days * interval '1 day'
			AND NOT handoff AND NOT EXISTS (
				SELECT FROM grants g JOIN reservations r ON r.operator_id = $1 AND (r.id = g.reservation_id OR r.email = g.email)
				WHERE g.operator_id = $1 AND g.holder = 'conversation:' || c.id AND r.status = 'confirmed' AND r.check_out >= $2::date)
		LIMIT $3 FOR UPDATE OF c SKIP LOCKED`, by.Operator, by.At, batch); err != nil || len(ids) == 0 {
		return false, err
	}
	if err := deleteConversations(ctx, tx, by.Operator, pq.Int64Array(ids)); err != nil {
		return false, err
	}
	return len(ids) == batch, audit.Record(ctx, tx, by, "conversations.purged", "conversations", fmt.Sprint(len(ids)))
}
