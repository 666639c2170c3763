package knowledge

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/knowledge/markup"
	"innkeep/knowledge/rank"
)

// stillWaiting is how long after asking a guest is told the answer.
const stillWaiting = 30 * 24 * time.Hour

// QuestionAnswered is the job that tells a waiting guest that a section now answers their question.
type QuestionAnswered struct {
	Operator int64  `json:"operator"`
	Question int64  `json:"question"`
	Holder   string `json:"holder"`
	Home     int64  `json:"home"`
	Section  int64  `json:"section"`
}

// Kind names the job.
func (QuestionAnswered) Kind() string { return "knowledge.question_answered" }

// Answer adds a section to a home's manual, and settles questions with it as [Settle] does.
func Answer(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home int64, questions []int64, draft Draft) (told int, err error) {
	if draft.Tidied().Body == "" || draft.Audience == Staff {
		return 0, problem.Invalid("write an answer that guests may see")
	}
	section, err := Add(ctx, tx, by, home, draft)
	if err != nil {
		return 0, err
	}
	return Settle(ctx, tx, by, home, questions, section.ID)
}

// Settle closes those of a home's questions that are still open as answered by a section, and returns how many
// guests will be told. Each is told once, however often they asked.
func Settle(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home int64, questions []int64, section int64) (told int, err error) {
	if _, err := SectionFor(ctx, tx, by.Operator, home, section, InStay); err != nil {
		return 0, err
	}
	closed, err := closeQuestions(ctx, tx, by, home, questions, "questions.answered")
	if err != nil {
		return 0, err
	}
	waiting := map[string]bool{}
	for _, question := range closed {
		if waiting[question.Holder] || by.At.Sub(question.AskedAt) > stillWaiting {
			continue
		}
		waiting[question.Holder] = true
		answered := QuestionAnswered{Operator: by.Operator, Question: question.ID, Holder: question.Holder, Home: home, Section: section}
		if err := jobs.Enqueue(ctx, tx, answered); err != nil {
			return 0, err
		}
	}
	return len(waiting), nil
}

// AnswerIn returns what to show of the section that settled the question: all of a short one, and of a long
// one the passage that fits best. There is at least one.
func (q Question) AnswerIn(ctx context.Context, db postgres.Handle, operator, id int64) ([]Passage, error) {
	const mostPassages = 3
	section, err := SectionFor(ctx, db, operator, q.Home, id, InStay)
	if err != nil {
		return nil, err
	}
	texts := markup.Passages(section.Body)
	if len(texts) > mostPassages {
		wordings := rank.Wordings(section.Title, section.Body, section.Language, q.HomeName)
		best := rank.Rank(rank.ReadQuestion(q.Text, q.Language, q.HomeName), []rank.Section{{Language: section.Language, Wordings: wordings}})[0]
		return []Passage{{Section: section, Number: best.Passage, Text: texts[best.Passage-1]}}, nil
	}
	passages := make([]Passage, len(texts))
	for i, text := range texts {
		passages[i] = Passage{Section: section, Number: i + 1, Text: text}
	}
	return passages, nil
}

// Dismiss closes questions that need no answer. Nobody is told.
func Dismiss(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home int64, questions []int64) error {
	_, err := closeQuestions(ctx, tx, by, home, questions, "questions.dismissed")
	return err
}

func closeQuestions(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home int64, ids []int64, action string) ([]Question, error) {
	var closed []Question
	err := tx.SelectContext(ctx, &closed, `
		UPDATE manual_questions SET closed_at = $4, embedding = NULL
		WHERE operator_id = $1 AND property_id = $2 AND id = ANY($3) AND closed_at IS NULL RETURNING id, holder, asked_at`,
		by.Operator, home, pq.Int64Array(ids), by.At)
	if err != nil || len(closed) == 0 {
		return nil, err
	}
	return closed, audit.Record(ctx, tx, by, action, fmt.Sprintf("manual:%d", home), fmt.Sprintf("%d of them", len(closed)))
}
