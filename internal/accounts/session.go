package accounts

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/internal/token"
)

// SessionLifetime is how long a sign-in lasts.
const SessionLifetime = 30 * 24 * time.Hour

// StartSession signs a user in, and returns the secret for their cookie.
func StartSession(ctx context.Context, tx *sqlx.Tx, now time.Time, user User) (string, error) {
	secret, hash := token.New()
	_, err := tx.ExecContext(ctx,
		`INSERT INTO sessions (token_hash, operator_id, user_id, expires_at) VALUES ($1, $2, $3, $4)`,
		hash, user.Operator, user.ID, now.Add(SessionLifetime))
	if err != nil {
		return "", fmt.Errorf("start a session: %w", err)
	}
	by := audit.Stamp{Operator: user.Operator, Actor: user.Actor(), At: now}
	return secret, audit.Record(ctx, tx, by, "user.signed_in", user.Actor(), "")
}

// UserBySession returns the active user that a session's secret belongs to, as
// they are now, so a change of role acts at once. Otherwise it returns a
// problem.Unauthorized.
func UserBySession(ctx context.Context, db postgres.Handle, now time.Time, secret string) (User, error) {
	user, err := oneUser(ctx, db, `
		SELECT `+userColumns+` FROM users WHERE active AND (operator_id, id) =
			(SELECT operator_id, user_id FROM sessions WHERE token_hash = $1 AND expires_at > $2)`,
		token.Hash(secret), now)
	if problem.KindOf(err) == problem.KindNotFound {
		return User{}, problem.Unauthorized("please sign in")
	}
	return user, err
}

// EndSession signs out the one browser that holds secret.
func EndSession(ctx context.Context, db postgres.Handle, secret string) error {
	_, err := db.ExecContext(ctx, `DELETE FROM sessions WHERE token_hash = $1`, token.Hash(secret))
	return err
}

// PurgeSessions deletes expired sessions and invitations.
func PurgeSessions(ctx context.Context, db postgres.Handle, now time.Time) error {
	_, err := db.ExecContext(ctx, `
		WITH invited AS (DELETE FROM invitations WHERE expires_at <= $1)
		DELETE FROM sessions WHERE expires_at <= $1`, now)
	return err
}

func signOutEverywhere(ctx context.Context, tx *sqlx.Tx, user User) error {
	_, err := tx.ExecContext(ctx, `
		WITH invited AS (DELETE FROM invitations WHERE operator_id = $1 AND user_id = $2)
		DELETE FROM sessions WHERE operator_id = $1 AND user_id = $2`, user.Operator, user.ID)
	return err
}
