package accounts

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/internal/token"
)

const invitationLifetime = 7 * 24 * time.Hour

// Invitation is a link that signs someone in once.
type Invitation struct {
	Operator int64 `db:"operator_id"`
	User     int64 `db:"user_id"`
}

// Founding reports whether the invitation is to create a new operator.
func (i Invitation) Founding() bool { return i.Operator == 0 }

// InvitationPath is the page that accepts an invitation.
func InvitationPath(secret string) string { return "/invite/" + secret }

// Invite returns the secret of a link that signs a user in once, within a week.
func Invite(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, userID int64) (string, error) {
	user, err := UserByID(ctx, tx, by.Operator, userID)
	if err != nil {
		return "", err
	}
	if !user.Active {
		return "", problem.Conflict("%s has no access; restore it first", user.Name)
	}
	secret, err := Invitation{user.Operator, user.ID}.store(ctx, tx, by.At.Add(invitationLifetime))
	if err != nil {
		return "", err
	}
	return secret, audit.Record(ctx, tx, by, "user.invited", user.Actor(), "")
}

// InviteFounder returns the secret of a link whose holder may create one
// operator, within a week, and become its manager.
func InviteFounder(ctx context.Context, tx *sqlx.Tx, now time.Time) (string, error) {
	return Invitation{}.store(ctx, tx, now.Add(invitationLifetime))
}

// inviteBriefly lets someone who has just proved their address pick this user.
func inviteBriefly(ctx context.Context, tx *sqlx.Tx, now time.Time, user User) (string, error) {
	return Invitation{user.Operator, user.ID}.store(ctx, tx, now.Add(passcode.Lifetime))
}

const invitationColumns = `coalesce(operator_id, 0) AS operator_id, coalesce(user_id, 0) AS user_id`

// ReadInvitation looks at an invitation without using it up, so that a mail
// scanner which follows the link does not spend it.
func ReadInvitation(ctx context.Context, db postgres.Handle, now time.Time, secret string) (Invitation, error) {
	return oneInvitation(ctx, db,
		`SELECT `+invitationColumns+` FROM invitations WHERE token_hash = $1 AND expires_at > $2`, now, secret)
}

// Founding is what the holder of a founding invitation fills in.
type Founding struct {
	Operator Operator
	Manager  User
}

// AcceptInvitation uses an invitation up and returns who it signs in. A founding
// invitation first creates that operator and manager; any other ignores founding.
func AcceptInvitation(ctx context.Context, tx *sqlx.Tx, now time.Time, secret string, founding Founding) (User, error) {
	invitation, err := oneInvitation(ctx, tx,
		`DELETE FROM invitations WHERE token_hash = $1 AND expires_at > $2 RETURNING `+invitationColumns, now, secret)
	if err != nil {
		return User{}, err
	}
	if !invitation.Founding() {
		return UserByID(ctx, tx, invitation.Operator, invitation.User)
	}
	by := audit.Stamp{Actor: audit.System, At: now}
	operator, err := CreateOperator(ctx, tx, by, founding.Operator)
	if err != nil {
		return User{}, err
	}
	by.Operator, founding.Manager.Role = operator.ID, Manager
	return AddUser(ctx, tx, by, founding.Manager)
}

func oneInvitation(ctx context.Context, db postgres.Handle, query string, now time.Time, secret string) (Invitation, error) {
	var invitation Invitation
	err := db.GetContext(ctx, &invitation, query, token.Hash(secret), now)
	if errors.Is(err, sql.ErrNoRows) {
		return Invitation{}, problem.NotFound("this link has been used or has expired")
	}
	return invitation, err
}

func (i Invitation) store(ctx context.Context, tx *sqlx.Tx, expires time.Time) (string, error) {
	secret, hash := token.New()
	_, err := tx.ExecContext(ctx, `
		INSERT INTO invitations (token_hash, operator_id, user_id, expires_at)
		VALUES ($1, nullif($2::bigint, 0), nullif($3::bigint, 0), $4)`, hash, i.Operator, i.User, expires)
	if err != nil {
		return "", fmt.Errorf("store an invitation: %w", err)
	}
	return secret, nil
}
