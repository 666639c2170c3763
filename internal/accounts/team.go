package accounts

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// AddUser adds an active user with the given name, email, phone and role. It mails nobody.
func AddUser(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, user User) (User, error) {
	if err := user.tidy(); err != nil {
		return User{}, err
	}
	added, err := oneUser(ctx, tx, `
		INSERT INTO users (operator_id, name, email, phone, role, created_at) VALUES ($1, $2, $3, $4, $5, $6)
		RETURNING `+userColumns, by.Operator, user.Name, user.Email, user.Phone, user.Role, by.At)
	if err != nil {
		return User{}, user.storeError(err)
	}
	return added, audit.Record(ctx, tx, by, "user.added", added.Actor(), string(added.Role))
}

// UpdateUser stores a user's details, role and whether they are active. It
// refuses to leave the operator without a manager. Someone who is made inactive,
// or whose address changes, is signed out everywhere.
func UpdateUser(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, user User) error {
	if err := user.tidy(); err != nil {
		return err
	}
	var managers []int64 // locked, so that two of them cannot remove each other at once
	err := tx.SelectContext(ctx, &managers, `
		SELECT id FROM users WHERE operator_id = $1 AND role = 'manager' AND active ORDER BY id FOR NO KEY UPDATE`, by.Operator)
	if err != nil {
		return err
	}
	if len(managers) == 1 && managers[0] == user.ID && (user.Role != Manager || !user.Active) {
		return problem.Conflict("%s is the only manager; make someone else a manager first", user.Name)
	}
	before, err := UserByID(ctx, tx, by.Operator, user.ID)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		UPDATE users SET name = $3, email = $4, phone = $5, role = $6, active = $7 WHERE operator_id = $1 AND id = $2`,
		by.Operator, user.ID, user.Name, user.Email, user.Phone, user.Role, user.Active)
	if err != nil {
		return user.storeError(err)
	}
	if !user.Active || user.Email != before.Email {
		if err := signOutEverywhere(ctx, tx, before); err != nil {
			return err
		}
	}
	detail := string(user.Role)
	if !user.Active {
		detail += ", no access"
	}
	return audit.Record(ctx, tx, by, "user.changed", user.Actor(), detail)
}

func (u *User) tidy() (err error) {
	if u.Name, err = tidyName(u.Name); err != nil {
		return err
	}
	if u.Email, err = mail.ParseAddress(u.Email); err != nil {
		return err
	}
	if u.Phone, err = tidyPhone(u.Phone); err != nil {
		return err
	}
	if u.Role != Manager && u.Role != Staff && u.Role != Owner {
		return problem.Invalid("role must be manager, staff or owner")
	}
	return nil
}

// storeError turns the database's refusal of a duplicate address into a problem.
func (u User) storeError(err error) error {
	if postgres.Violates(err, "user_email_is_unique") {
		return problem.Conflict("%s is already in the team", u.Email)
	}
	return fmt.Errorf("store a user: %w", err)
}
