package accounts

import (
	"context"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/mail"
	"innkeep/internal/passcode"
	"innkeep/internal/problem"
	"innkeep/internal/token"
)

// SignIn is one browser's attempt to sign in by a mailed code. Nonce is that
// browser's own, so nobody else's attempt can void or lock its code.
type SignIn struct {
	Email, Nonce string
}

// Choice is an operator that a proven address may sign in to.
type Choice struct {
	Operator   string
	Role       Role
	Invitation string // the secret for AcceptInvitation
}

// SendCode mails a code if the address is an active user's. An unknown address
// gets a code that nobody is sent, so the answers reveal nothing about it.
func (s SignIn) SendCode(ctx context.Context, tx *sqlx.Tx, codes *passcode.Codes, now time.Time) error {
	binding, users, err := s.resolve(ctx, tx)
	if err != nil {
		return err
	}
	code, err := codes.Issue(ctx, tx, now, binding)
	if err != nil || len(users) == 0 {
		return err
	}
	return mail.Enqueue(ctx, tx, users[0].Operator, mail.Message{
		To:       binding.Address,
		FromName: "Innkeep",
		Subject:  code + " is your sign-in code",
		Text: fmt.Sprintf("Enter %s on the sign-in page. It works once, for %.0f minutes.\n\n"+
			"If you did not ask for it, you can ignore this mail.\n", code, passcode.Lifetime.Minutes()),
	})
}

// Verify tries a code, and if it is right returns where the address may sign in.
// Commit whatever the verdict, so that wrong tries count.
func (s SignIn) Verify(ctx context.Context, tx *sqlx.Tx, codes *passcode.Codes, now time.Time, code string) (passcode.Verdict, []Choice, error) {
	binding, users, err := s.resolve(ctx, tx)
	if err != nil {
		return passcode.Wrong, nil, err
	}
	verdict, err := codes.Verify(ctx, tx, now, binding, strings.Join(strings.Fields(code), ""))
	if err != nil || verdict != passcode.Right {
		return verdict, nil, err
	}
	if len(users) == 0 {
		return passcode.Expired, nil, nil
	}
	choices := make([]Choice, len(users))
	for i, user := range users {
		if choices[i], err = choiceFor(ctx, tx, now, user); err != nil {
			return passcode.Wrong, nil, err
		}
	}
	return verdict, choices, nil
}

// resolve returns what the attempt's code is bound to, and the active users with its address.
func (s SignIn) resolve(ctx context.Context, tx *sqlx.Tx) (passcode.Binding, []User, error) {
	address, err := mail.ParseAddress(s.Email)
	if err != nil {
		return passcode.Binding{}, nil, err
	}
	if s.Nonce == "" {
		return passcode.Binding{}, nil, problem.Invalid("ask for a new code in this browser, with cookies allowed")
	}
	var users []User
	err = tx.SelectContext(ctx, &users, `SELECT `+userColumns+` FROM users WHERE email = $1 AND active ORDER BY operator_id`, address)
	holder := "browser:" + hex.EncodeToString(token.Hash(s.Nonce))
	return passcode.Binding{Holder: holder, Address: address, Purpose: "sign-in"}, users, err
}

func choiceFor(ctx context.Context, tx *sqlx.Tx, now time.Time, user User) (Choice, error) {
	operator, err := OperatorByID(ctx, tx, user.Operator)
	if err != nil {
		return Choice{}, err
	}
	secret, err := inviteBriefly(ctx, tx, now, user)
	return Choice{Operator: operator.Name, Role: user.Role, Invitation: secret}, err
}
