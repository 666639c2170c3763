package alerts

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/internal/token"
)

// linkLife is how long the link in a mail or a webhook call works.
const linkLife = 7 * 24 * time.Hour

// Settle acknowledges every alert about a subject. Call it when a person takes the subject on.
func Settle(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, subject string) error {
	result, err := tx.ExecContext(ctx, `
		UPDATE alerts SET acknowledged_at = $3, acknowledged_by = $4
		WHERE operator_id = $1 AND subject = $2 AND acknowledged_at IS NULL`, by.Operator, subject, by.At, by.Actor)
	if err != nil {
		return fmt.Errorf("acknowledge alerts: %w", err)
	}
	if settled, _ := result.RowsAffected(); settled == 0 {
		return nil
	}
	return changed(ctx, tx, by, "alert.acknowledged", subject)
}

// Notice is an alert as one recipient was sent it.
type Notice struct {
	Raised
	Recipient string `db:"recipient"` // "user:7", or "link" if it went to no one person
}

// NoticeByLink returns the notice that holds a link's secret.
func NoticeByLink(ctx context.Context, db postgres.Handle, secret string, now time.Time) (Notice, error) {
	var notice Notice
	err := db.GetContext(ctx, &notice, `
		SELECT `+raisedColumns+`, coalesce('user:' || n.user_id, 'link') AS recipient
		FROM alert_notices n JOIN alerts a ON (a.operator_id, a.id) = (n.operator_id, n.alert_id)
		WHERE n.token_hash = $1 AND n.sent_at > $2
			AND NOT EXISTS (SELECT FROM users u WHERE (u.operator_id, u.id) = (n.operator_id, n.user_id) AND NOT u.active)`,
		token.Hash(secret), now.Add(-linkLife))
	if errors.Is(err, sql.ErrNoRows) {
		return notice, problem.NotFound("this link has expired; sign in to see the alert")
	}
	return notice, err
}

// Acknowledge stops the alert in its recipient's name. An old link never stops a later alert.
func (n Notice) Acknowledge(ctx context.Context, tx *sqlx.Tx, now time.Time) error {
	if n.Acknowledged {
		return nil
	}
	return Settle(ctx, tx, audit.Stamp{Operator: n.Operator, Actor: n.Recipient, At: now}, n.Subject)
}

// newLink records that an alert is being sent to a user (or to user 0, nobody in particular), and
// returns the path that acknowledges it.
func newLink(ctx context.Context, db postgres.Handle, a Raised, user int64, now time.Time) (string, error) {
	secret, hash := token.New()
	_, err := db.ExecContext(ctx, `
		INSERT INTO alert_notices (token_hash, operator_id, alert_id, user_id, sent_at) VALUES ($1, $2, $3, nullif($4::bigint, 0), $5)`,
		hash, a.Operator, a.ID, user, now)
	return "/alerts/" + secret, err
}
