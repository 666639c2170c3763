package accounts

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/internal/token"
)

// APIToken lets a program use the JSON API for one operator.
type APIToken struct {
	ID         int64      `db:"id"`
	Operator   int64      `db:"operator_id"`
	Name       string     `db:"name"`
	CreatedAt  time.Time  `db:"created_at"`
	LastUsedAt *time.Time `db:"last_used_at"` // to the hour, which spares most requests a write
}

const apiTokenColumns = `id, operator_id, name, created_at, last_used_at` //nolint:gosec // These are the names of columns.

// Actor names the token in the audit log.
func (t APIToken) Actor() string { return "token:" + strconv.FormatInt(t.ID, 10) }

// CreateAPIToken returns a new token's secret, which cannot be read again.
func CreateAPIToken(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, name string) (string, error) {
	name, err := tidyName(name)
	if err != nil {
		return "", err
	}
	secret, hash := token.New()
	var created APIToken
	err = tx.GetContext(ctx, &created.ID,
		`INSERT INTO api_tokens (operator_id, name, token_hash, created_at) VALUES ($1, $2, $3, $4) RETURNING id`,
		by.Operator, name, hash, by.At)
	if err != nil {
		return "", fmt.Errorf("create an API token: %w", err)
	}
	return secret, audit.Record(ctx, tx, by, "token.created", created.Actor(), name)
}

// RevokeAPIToken ends a token at once.
func RevokeAPIToken(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) error {
	var revoked APIToken
	err := tx.GetContext(ctx, &revoked,
		`DELETE FROM api_tokens WHERE operator_id = $1 AND id = $2 RETURNING `+apiTokenColumns, by.Operator, id)
	if errors.Is(err, sql.ErrNoRows) {
		return problem.NotFound("there is no such token")
	}
	if err != nil {
		return fmt.Errorf("revoke an API token: %w", err)
	}
	return audit.Record(ctx, tx, by, "token.revoked", revoked.Actor(), revoked.Name)
}

// APITokens returns an operator's tokens, newest first.
func APITokens(ctx context.Context, db postgres.Handle, operator int64) ([]APIToken, error) {
	var tokens []APIToken
	err := db.SelectContext(ctx, &tokens,
		`SELECT `+apiTokenColumns+` FROM api_tokens WHERE operator_id = $1 ORDER BY id DESC`, operator)
	return tokens, err
}

// UseAPIToken returns the token with this secret and notes its use, or returns
// a problem.Unauthorized.
func UseAPIToken(ctx context.Context, db postgres.Handle, now time.Time, secret string) (APIToken, error) {
	var found APIToken
	err := db.GetContext(ctx, &found, `SELECT `+apiTokenColumns+` FROM api_tokens WHERE token_hash = $1`, token.Hash(secret))
	if errors.Is(err, sql.ErrNoRows) {
		return APIToken{}, problem.Unauthorized("send an operator's API token as Authorization: Bearer TOKEN")
	}
	if err == nil && (found.LastUsedAt == nil || now.Sub(*found.LastUsedAt) > time.Hour) {
		_, err = db.ExecContext(ctx,
			`UPDATE api_tokens SET last_used_at = $3 WHERE operator_id = $1 AND id = $2`, found.Operator, found.ID, now)
	}
	return found, err
}
