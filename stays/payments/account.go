package payments

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Account is an operator's tie to Stripe. The zero value means that guests pay on arrival.
type Account struct {
	Enabled  bool       `db:"enabled"`
	TestMode bool       `db:"test_mode"` // no real money moves
	HeardAt  *time.Time `db:"heard_at"`

	SealedKey           []byte `db:"secret_key"`
	SealedWebhookSecret []byte `db:"webhook_secret"`
}

// Connected reports whether the account has its secrets.
func (a Account) Connected() bool { return a.SealedKey != nil }

// AccountOf returns an operator's account.
func AccountOf(ctx context.Context, db postgres.Handle, operator int64) (a Account, err error) {
	err = db.GetContext(ctx, &a, `
		SELECT enabled, test_mode, heard_at, secret_key, webhook_secret FROM stripe_accounts WHERE operator_id = $1`, operator)
	if errors.Is(err, sql.ErrNoRows) {
		return Account{}, nil
	}
	return a, err
}

// TakesPayment implements booking.Till.
func (s *Stripe) TakesPayment(ctx context.Context, db postgres.Handle, operator int64) (bool, error) {
	account, err := AccountOf(ctx, db, operator)
	return account.Enabled, err
}

var (
	keyShape           = regexp.MustCompile(`^[sr]k_(test|live)_\w{1,250}$`)
	webhookSecretShape = regexp.MustCompile(`^whsec_[\w+/=]{1,250}$`)
)

func sealedFor(operator int64) string { return fmt.Sprint("stripe of ", operator) }

// Connect stores an operator's Stripe secrets, and has its guests pay online from now on.
func (s *Stripe) Connect(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, key, webhookSecret string) error {
	keyParts := keyShape.FindStringSubmatch(key)
	if keyParts == nil {
		return problem.Invalid("a secret key starts with sk_live_, rk_live_, sk_test_ or rk_test_")
	}
	if !webhookSecretShape.MatchString(webhookSecret) {
		return problem.Invalid("a signing secret starts with whsec_")
	}
	sealedKey, err := s.Codes.Seal(sealedFor(by.Operator), key)
	if err != nil {
		return err
	}
	sealedSecret, err := s.Codes.Seal(sealedFor(by.Operator), webhookSecret)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `
		INSERT INTO stripe_accounts (operator_id, enabled, test_mode, secret_key, webhook_secret) VALUES ($1, true, $2, $3, $4)
		ON CONFLICT (operator_id) DO UPDATE SET enabled = true, test_mode = $2, secret_key = $3, webhook_secret = $4, heard_at = NULL`,
		by.Operator, keyParts[1] == "test", sealedKey, sealedSecret); err != nil {
		return fmt.Errorf("connect Stripe: %w", err)
	}
	return audit.Record(ctx, tx, by, "payments.connected", "payments", "")
}

// Switch has guests pay online, or on arrival. Checkouts that are already open are settled either way.
func Switch(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, online bool) error {
	var switched []bool
	if err := tx.SelectContext(ctx, &switched, `
		UPDATE stripe_accounts SET enabled = $2 WHERE operator_id = $1 RETURNING enabled`, by.Operator, online); err != nil {
		return fmt.Errorf("switch payments: %w", err)
	}
	if len(switched) == 0 {
		return problem.Conflict("connect Stripe first")
	}
	detail := "on arrival"
	if online {
		detail = "online"
	}
	return audit.Record(ctx, tx, by, "payments.switched", "payments", detail)
}
