package knowledge

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Question is something that a guest asked and no manual answered.
type Question struct {
	ID       int64         `db:"id"`
	Home     int64         `db:"property_id"`
	HomeSlug string        `db:"home_slug"`
	HomeName string        `db:"home_name"`
	Holder   string        `db:"holder"` // who asked, such as "conversation:12"
	Text     string        `db:"text"`
	Language i18n.Language `db:"language"`
	AskedAt  time.Time     `db:"asked_at"`
}

const (
	questionColumns = `q.id, q.property_id, p.slug AS home_slug, p.name AS home_name, q.holder, q.text, q.language, q.asked_at`
	// openQuestions holds the open questions q of operator $1, at the homes p of owner $2 unless that is 0.
	openQuestions = `manual_questions q JOIN properties p ON (p.operator_id, p.id) = (q.operator_id, q.property_id)
		WHERE q.operator_id = $1 AND q.closed_at IS NULL AND ($2::bigint = 0 OR p.owner_id = $2)`
	// mostOpenPerHolder keeps one visitor from burying everyone else's questions.
	mostOpenPerHolder = 20
)

// PassOn keeps a question for the home's owner, and reports whether it is now among the open ones.
// Asking the same again adds nothing.
func PassOn(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home int64, holder string, query Query) (kept bool, err error) {
	err = tx.GetContext(ctx, &kept, `
		WITH own AS (SELECT property_id = $2 AND lower(text) = lower($4) AS same FROM manual_questions
			WHERE operator_id = $1 AND holder = $3 AND closed_at IS NULL),
		added AS (
			INSERT INTO manual_questions (operator_id, property_id, holder, text, language, model, embedding, asked_at)
			SELECT $1, $2, $3, $4, $5, $6, $7, $8 FROM own HAVING count(*) < $9 AND count(*) FILTER (WHERE same) = 0 RETURNING id)
		SELECT EXISTS (SELECT FROM added) OR EXISTS (SELECT FROM own WHERE same)`,
		by.Operator, home, holder, query.text, query.read.Language, query.model, vectorOrNull(query.vector), by.At, mostOpenPerHolder)
	if err != nil {
		return false, fmt.Errorf("pass a question on: %w", err)
	}
	return kept, nil
}

// OpenQuestions lists the open questions, oldest first. An owner other than 0 narrows them to that owner's homes.
func OpenQuestions(ctx context.Context, db postgres.Handle, operator, owner int64, limit, offset int) ([]Question, error) {
	var questions []Question
	err := db.SelectContext(ctx, &questions, `SELECT `+questionColumns+` FROM `+openQuestions+` ORDER BY q.id LIMIT $3 OFFSET $4`,
		operator, owner, limit, offset)
	return questions, err
}

// QuestionByID returns a question, open or closed.
func QuestionByID(ctx context.Context, db postgres.Handle, operator, id int64) (Question, error) {
	var found []Question
	err := db.SelectContext(ctx, &found, `
		SELECT `+questionColumns+` FROM manual_questions q JOIN properties p ON (p.operator_id, p.id) = (q.operator_id, q.property_id)
		WHERE q.operator_id = $1 AND q.id = $2`, operator, id)
	if err != nil {
		return Question{}, err
	}
	if len(found) == 0 {
		return Question{}, problem.NotFound("there is no such question")
	}
	return found[0], nil
}

// ForgetQuestions erases everything that these holders asked.
func ForgetQuestions(ctx context.Context, tx *sqlx.Tx, operator int64, holders []string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM manual_questions WHERE operator_id = $1 AND holder = ANY($2)`, operator, pq.StringArray(holders))
	return err
}
