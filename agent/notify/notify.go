// Package notify tells guests and staff what happened outside any turn: confirmations,
// changes, decisions, and the reminders around a stay.
//
// A job carries no text. It reads the records when it runs, so it never says what is no longer
// true, and what it sends commits with the note that it was sent, so a repeat sends nothing.
package notify

import (
	"context"
	"embed"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/i18n"
	"innkeep/internal/passcode"
	"innkeep/internal/postgres"
)

//go:embed messages
var files embed.FS

var catalogue = i18n.MustLoad(files)

// Notifier works this package's jobs.
type Notifier struct {
	DB      *sqlx.DB
	Clock   *clock.Clock
	Codes   *passcode.Codes
	BaseURL string
	// Drain answers the messages that a conversation has received.
	Drain func(context.Context, memory.Ref) error
}

// AddWorkers has the jobs worked.
func (n *Notifier) AddWorkers(workers *river.Workers) {
	river.AddWorker(workers, worker(n.announceChange))
	river.AddWorker(workers, worker(n.askApproval))
	river.AddWorker(workers, worker(n.announceDecision))
	river.AddWorker(workers, worker(n.remind))
	river.AddWorker(workers, worker(n.announceIssue))
	river.AddWorker(workers, worker(n.noticeVisit))
	river.AddWorker(workers, worker(n.callOffVisitor))
	river.AddWorker(workers, worker(n.checkTakeover))
	river.AddWorker(workers, worker(n.checkDraft))
	river.AddWorker(workers, worker(n.mailUnread))
	river.AddWorker(workers, worker(n.tellAnswer))
}

func worker[Args river.JobArgs](work func(context.Context, Args) error) river.Worker[Args] {
	return river.WorkFunc(func(ctx context.Context, job *river.Job[Args]) error { return work(ctx, job.Args) })
}

func (n *Notifier) write(ctx context.Context, operator int64, change func(tx *sqlx.Tx, by audit.Stamp) error) error {
	return postgres.InTx(ctx, n.DB, func(tx *sqlx.Tx) error {
		return change(tx, audit.Stamp{Operator: operator, Actor: audit.System, At: n.Clock.Now()})
	})
}

// once reports whether this is the first time that a subject's occasion is met, and notes it.
func once(ctx context.Context, tx *sqlx.Tx, operator int64, subject, occasion string) (first bool, err error) {
	err = tx.GetContext(ctx, &first, `
		WITH noted AS (INSERT INTO sent_messages VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING 1)
		SELECT EXISTS (SELECT FROM noted)`, operator, subject, occasion)
	return first, err
}
