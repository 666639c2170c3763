// Package passcode issues and verifies the six-digit codes that prove control
// of an email address. A code works once, for a short time, and only for the
// holder, address and purpose it was issued for. Only its HMAC is stored.
//
// The same key signs links and seals the secrets that must be read back, each
// for a named purpose, so that none can stand in for another.
package passcode

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/postgres"
	"innkeep/internal/ratelimit"
)

const (
	// Lifetime is how long a code works. It outlasts a hold on nights, so a
	// slow guest's booking is revalidated instead of started again.
	Lifetime = 30 * time.Minute
	// MaxTries is the number of wrong tries that locks a code.
	MaxTries = 5
)

var dailyBudget = ratelimit.Rule{Name: "passcode", Max: 10, Per: 24 * time.Hour}

// Binding is what a code is good for. A holder, such as "conversation:12", has
// at most one code at a time.
type Binding struct {
	Operator                 int64
	Holder, Address, Purpose string
}

// Verdict is the result of trying a code.
type Verdict int

// The zero Verdict is Wrong, so that a forgotten error check lets nobody in.
const (
	Wrong   Verdict = iota
	Right           // and now used up
	Locked          // by this or an earlier wrong try
	Expired         // too old, already used, or never issued
)

// Codes issues and verifies codes, signs and seals, all under one key.
type Codes struct {
	key     []byte
	limiter ratelimit.Limiter
}

// Open returns Codes keyed by secret. With no secret it uses a key kept in the
// database, made on first use.
func Open(ctx context.Context, db postgres.Handle, secret string, limiter ratelimit.Limiter) (*Codes, error) {
	if secret == "" {
		err := db.GetContext(ctx, &secret, `
			INSERT INTO passcode_key (key) VALUES ($1)
			ON CONFLICT (only_row) DO UPDATE SET only_row = true RETURNING key`, rand.Text())
		if err != nil {
			return nil, fmt.Errorf("load the passcode key: %w", err)
		}
	}
	return &Codes{key: []byte(secret), limiter: limiter}, nil
}

// Issue returns a new code for the caller to mail, and voids the holder's
// earlier one. Past the address's daily budget for the purpose it returns a
// problem.TooMany.
func (c *Codes) Issue(ctx context.Context, tx *sqlx.Tx, now time.Time, b Binding) (string, error) {
	budget := fmt.Sprintf("%d %q %q", b.Operator, b.Purpose, b.Address)
	if err := c.limiter.Take(ctx, tx, now, dailyBudget, budget); err != nil {
		return "", err
	}
	n, err := rand.Int(rand.Reader, big.NewInt(1_000_000))
	if err != nil {
		return "", fmt.Errorf("draw a passcode: %w", err)
	}
	code := fmt.Sprintf("%06d", n)
	_, err = tx.ExecContext(ctx, `
		INSERT INTO passcodes (operator_id, holder, mac, expires_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (operator_id, holder) DO UPDATE SET mac = $3, expires_at = $4, wrong_tries = 0`,
		b.Operator, b.Holder, c.mac(b, code), now.Add(Lifetime))
	if err != nil {
		return "", fmt.Errorf("store a passcode: %w", err)
	}
	return code, nil
}

// Verify tries a code. A wrong try is a verdict and not an error, because the
// caller must commit for it to count.
func (c *Codes) Verify(ctx context.Context, tx *sqlx.Tx, now time.Time, b Binding, code string) (Verdict, error) {
	var stored struct {
		MAC        []byte `db:"mac"`
		WrongTries int    `db:"wrong_tries"`
	}
	err := tx.GetContext(ctx, &stored, `
		SELECT mac, wrong_tries FROM passcodes
		WHERE operator_id = $1 AND holder = $2 AND expires_at > $3 FOR UPDATE`, b.Operator, b.Holder, now)
	if errors.Is(err, sql.ErrNoRows) {
		return Expired, nil
	}
	if err != nil {
		return Wrong, fmt.Errorf("read a passcode: %w", err)
	}

	verdict, change := Wrong, `UPDATE passcodes SET wrong_tries = wrong_tries + 1 WHERE operator_id = $1 AND holder = $2`
	switch {
	case stored.WrongTries >= MaxTries:
		return Locked, nil
	case hmac.Equal(stored.MAC, c.mac(b, code)):
		verdict, change = Right, `DELETE FROM passcodes WHERE operator_id = $1 AND holder = $2`
	case stored.WrongTries+1 == MaxTries:
		verdict = Locked
	}
	if _, err := tx.ExecContext(ctx, change, b.Operator, b.Holder); err != nil {
		return Wrong, fmt.Errorf("record a passcode try: %w", err)
	}
	return verdict, nil
}

// Purge deletes expired codes.
func Purge(ctx context.Context, db postgres.Handle, now time.Time) error {
	if _, err := db.ExecContext(ctx, `DELETE FROM passcodes WHERE expires_at <= $1`, now); err != nil {
		return fmt.Errorf("purge passcodes: %w", err)
	}
	return nil
}

func (c *Codes) mac(b Binding, code string) []byte {
	h := hmac.New(sha256.New, c.key)
	h.Write(fmt.Appendf(nil, "%d %q %q %q %q", b.Operator, b.Holder, b.Address, b.Purpose, code))
	return h.Sum(nil)
}
