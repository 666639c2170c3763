package notify

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

const optOutPurpose = "reminders"

// Subscription is one address's reminders from one operator. News of a booking is sent regardless.
type Subscription struct {
	Operator int64
	digest   string
}

func subscriptionOf(operator int64, address string) Subscription {
	return Subscription{operator, fmt.Sprintf("%.16x", sha256.Sum256(fmt.Append(nil, operator, " ", address)))}
}

func (s Subscription) path(codes *passcode.Codes) string {
	return "/reminders/" + codes.Sign(optOutPurpose, fmt.Sprintf("%d-%s", s.Operator, s.digest))
}

// FindSubscription returns the subscription whose link has this token.
func FindSubscription(codes *passcode.Codes, token string) (s Subscription, err error) {
	payload, signed := codes.Signed(optOutPurpose, token)
	if _, err := fmt.Sscanf(payload, "%d-%s", &s.Operator, &s.digest); err != nil || !signed {
		return s, problem.NotFound("this link is not valid")
	}
	return s, nil
}

// Ended reports whether the address has asked for no more reminders.
func (s Subscription) Ended(ctx context.Context, db postgres.Handle) (ended bool, err error) {
	err = db.GetContext(ctx, &ended, `
		SELECT EXISTS (SELECT FROM reminder_opt_outs WHERE operator_id = $1 AND address_digest = $2)`, s.Operator, s.digest)
	return ended, err
}

// Set stops the reminders, or starts them again.
func (s Subscription) Set(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, wanted bool) error {
	action, statement := "reminders.stopped", `INSERT INTO reminder_opt_outs VALUES ($1, $2) ON CONFLICT DO NOTHING`
	if wanted {
		action, statement = "reminders.resumed", `DELETE FROM reminder_opt_outs WHERE operator_id = $1 AND address_digest = $2`
	}
	if _, err := tx.ExecContext(ctx, statement, s.Operator, s.digest); err != nil {
		return fmt.Errorf("%s: %w", action, err)
	}
	return audit.Record(ctx, tx, by, action, "guests", "")
}
