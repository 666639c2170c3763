package knowledge

import (
	"context"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/mail"
	"innkeep/internal/postgres"
)

// questionsPerMail is how many are quoted; the page has the rest.
const questionsPerMail = 10

// announcement is the questions that one person has not been told of.
type announcement struct {
	Operator int64          `db:"operator_id"`
	Business string         `db:"business"`
	To       string         `db:"email"`
	Lines    pq.StringArray `db:"lines"` // each a home's name and a question
}

// Announce mails each person the open questions that they have not yet been told of: a home's owner, or the
// managers if it has none. The mail links to pageURL.
func Announce(ctx context.Context, db *sqlx.DB, pageURL string) error {
	return postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		var all []announcement
		err := tx.SelectContext(ctx, &all, `
			WITH fresh AS (
				UPDATE manual_questions SET announced = true WHERE NOT announced AND closed_at IS NULL
				RETURNING operator_id, id, property_id, text)
			SELECT q.operator_id, o.name AS business, u.email,
				array_agg(p.name || ': ' || left(regexp_replace(q.text, '\s+', ' ', 'g'), 200) ORDER BY q.id) AS lines
			FROM fresh q JOIN operators o ON o.id = q.operator_id
			JOIN properties p ON (p.operator_id, p.id) = (q.operator_id, q.property_id)
			LEFT JOIN users owner ON (owner.operator_id, owner.id) = (p.operator_id, p.owner_id) AND owner.active
			JOIN users u ON u.operator_id = q.operator_id AND u.active AND coalesce(u.id = owner.id, u.role = 'manager')
			GROUP BY q.operator_id, o.name, u.email`)
		if err != nil {
			return err
		}
		for _, a := range all {
			if err := mail.Enqueue(ctx, tx, a.Operator, a.message(pageURL)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (a announcement) message(pageURL string) mail.Message {
	subject := "A guest's question is waiting for an answer"
	if len(a.Lines) > 1 {
		subject = fmt.Sprintf("%d questions from guests are waiting for an answer", len(a.Lines))
	}
	quoted := a.Lines[:min(len(a.Lines), questionsPerMail)]
	return mail.Message{
		To: a.To, FromName: a.Business, Subject: subject,
		Text: fmt.Sprintf("Guests asked what the manual does not say:\n\n- %s\n\nAnswer once, and they and every later guest will be told:\n%s\n",
			strings.Join(quoted, "\n- "), pageURL),
	}
}
