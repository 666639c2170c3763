package access

import (
	"context"
	"embed"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/mail"
	"innkeep/internal/passcode"
)

//go:embed messages
var messageFiles embed.FS

var catalogue = i18n.MustLoad(messageFiles)

// SendCode starts the proof of an address. It mails a code only if the address has a booking,
// and otherwise behaves alike, limits included, so that the caller cannot tell which.
func SendCode(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, codes *passcode.Codes, holder, address string, lang i18n.Language) error {
	code, err := codes.Issue(ctx, tx, by.At, signIn(by, holder, address))
	if err != nil {
		return err
	}
	var booked bool
	if err := tx.GetContext(ctx, &booked, `
		SELECT EXISTS (SELECT FROM reservations WHERE operator_id = $1 AND email = $2 AND email <> '')`, by.Operator, address); err != nil || !booked {
		return err
	}
	return MailCode(ctx, tx, by, address, code, lang)
}

// VerifyCode tries a code from [SendCode], and if it is right gives the holder the address's stays.
// Commit whatever the verdict.
func VerifyCode(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, codes *passcode.Codes, holder, address, code string) (passcode.Verdict, error) {
	verdict, err := codes.Verify(ctx, tx, by.At, signIn(by, holder, address), code)
	if err != nil || verdict != passcode.Right {
		return verdict, err
	}
	return verdict, GrantEmail(ctx, tx, by, holder, address)
}

func signIn(by audit.Stamp, holder, address string) passcode.Binding {
	return passcode.Binding{Operator: by.Operator, Holder: holder, Address: address, Purpose: "stays"}
}

// MailCode sends a guest a code. It is in the subject, so that a phone's notification shows it.
func MailCode(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, address, code string, lang i18n.Language) error {
	operator, err := accounts.OperatorByID(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	p := catalogue.In(lang)
	return mail.Enqueue(ctx, tx, by.Operator, mail.Message{
		To: address, FromName: operator.Name, ReplyTo: operator.Email,
		Subject: p.T("code.subject", "Code", code, "Operator", operator.Name),
		Text:    p.T("code.text", "Code", code, "Operator", operator.Name, "Minutes", int(passcode.Lifetime.Minutes())),
	})
}
