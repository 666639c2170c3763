package accounts

import (
	"context"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/mail"
)

// MailTeam sends a message to the active people with some roles or, if there are none, to the
// operator's own address. The actor who caused it, if they are one of them, is left out.
func MailTeam(ctx context.Context, tx *sqlx.Tx, operatorID int64, actor string, message mail.Message, roles ...Role) error {
	operator, err := OperatorByID(ctx, tx, operatorID)
	if err != nil {
		return err
	}
	users, err := Users(ctx, tx, operatorID)
	if err != nil {
		return err
	}
	users = slices.DeleteFunc(users, func(u User) bool { return !u.Active || !slices.Contains(roles, u.Role) })
	if len(users) == 0 && operator.Email != "" {
		users = []User{{Email: operator.Email}}
	}
	for _, user := range users {
		if user.Actor() == actor {
			continue
		}
		message.To, message.FromName = user.Email, operator.Name
		if err := mail.Enqueue(ctx, tx, operatorID, message); err != nil {
			return err
		}
	}
	return nil
}

// Welcome mails a user where to sign in. The mail holds no secret.
func Welcome(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, user User, signInURL string) error {
	operator, err := OperatorByID(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	return mail.Enqueue(ctx, tx, by.Operator, mail.Message{
		To:       user.Email,
		FromName: operator.Name,
		ReplyTo:  operator.Email,
		Subject:  "You have been added to " + operator.Name,
		Text: fmt.Sprintf("Hello %s,\n\n%s has added you to Innkeep, its front desk, with the role %s.\n\n"+
			"Sign in with this email address at %s\n", user.Name, operator.Name, user.Role, signInURL),
	})
}
