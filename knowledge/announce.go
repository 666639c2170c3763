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

// Announce mails each person the open questions that they have not yet been told of: a home's owner, or the
// managers if it has none. The mail links to pageURL.
func Announce(ctx context.Context, db *sqlx.DB, pageURL string) error {
	return postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		var news []struct {
			Operator int64          `db:"operator_id"`
			Business string         `db:"business"`
			To       string         `db:"email"`
			Lines    pq.StringArray `db:"lines"`
		}
		err := tx.SelectContext(ctx, &news, `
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
		for i := 0; err == nil && i < len(news); i++ {
			subject := "A guest's question is waiting for an answer"
			if count := len(news[i].Lines); count > 1 {
				subject = fmt.Sprintf("%d questions from guests are waiting for an answer", count)
			}
			err = mail.Enqueue(ctx, tx, news[i].Operator, mail.Message{
				To: news[i].To, FromName: news[i].Business, Subject: subject,
				Text: fmt.Sprintf("Guests asked what the manual does not say:\n\n- %s\n\nAnswer once, and they and every later guest will be told:\n%s\n",
					strings.Join(news[i].Lines[:min(len(news[i].Lines), questionsPerMail)], "\n- "), pageURL),
			})
		}
		return err
	})
}
