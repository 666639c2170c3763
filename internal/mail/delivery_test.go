package mail_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/internal/clock"
	"innkeep/internal/jobs"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
	"innkeep/internal/postgres/pgtest"
)

// brokenTransport answers with its failure until it is mended.
type brokenTransport struct {
	failure error
	mended  atomic.Bool
	sent    atomic.Int32
}

func (b *brokenTransport) Send(context.Context, mail.Message) error {
	if !b.mended.Load() {
		return b.failure
	}
	b.sent.Add(1)
	return nil
}

// onLastAttempt returns a database with one mail, whose job has one attempt left.
func onLastAttempt(t *testing.T) *sqlx.DB {
	t.Helper()
	db := pgtest.New(t)
	err := postgres.InTx(t.Context(), db, func(tx *sqlx.Tx) error {
		return mail.Enqueue(t.Context(), tx, 1, mail.Message{To: "ana@example.com"})
	})
	if err != nil {
		t.Fatal(err)
	}
	db.MustExec(`UPDATE river_job SET attempt = max_attempts - 1`)
	return db
}

// work runs the mail's job for the rest of the test.
func work(t *testing.T, db *sqlx.DB, clk *clock.Clock, transport mail.Transport) {
	t.Helper()
	workers := river.NewWorkers()
	mail.AddWorkers(workers, db, clk, transport)
	runner, err := jobs.Start(t.Context(), jobs.Config{DB: db, Clock: clk, Log: slog.New(slog.DiscardHandler), Workers: workers})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(runner.Stop)
}

// expectOutcome waits for the mail's job to reach a state, and then checks the outbox.
func expectOutcome(t *testing.T, db *sqlx.DB, wantState string, want mail.Outbox) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for {
		var state string
		if err := db.Get(&state, `SELECT state FROM river_job`); err != nil {
			t.Fatal(err)
		}
		if state == wantState {
			break
		}
		if state == "discarded" || time.Now().After(deadline) {
			t.Fatalf("the job is %s, want %s", state, wantState)
		}
		time.Sleep(20 * time.Millisecond)
	}
	if got, err := mail.ReadOutbox(t.Context(), db); err != nil || got != want {
		t.Fatalf("the outbox is %+v, %v; want %+v", got, err, want)
	}
}

func TestALastAttemptThatFailsIsRecordedAndMadeAgainInAnHour(t *testing.T) {
	t.Parallel()
	db, clk := onLastAttempt(t), clock.Real()
	transport := &brokenTransport{failure: errors.New("connection\nrefused")}
	started := clk.Now()
	work(t, db, clk, transport)
	expectOutcome(t, db, "scheduled", mail.Outbox{Waiting: 1, LastError: "connection refused"})

	var due time.Time
	if err := db.Get(&due, `SELECT scheduled_at FROM river_job`); err != nil {
		t.Fatal(err)
	}
	if failedAt := due.Add(-time.Hour); failedAt.Before(started) || failedAt.After(clk.Now()) {
		t.Errorf("the next attempt is after %v, want an hour", due.Sub(started))
	}

	transport.mended.Store(true)
	clk.Advance(time.Hour)
	expectOutcome(t, db, "completed", mail.Outbox{})
	if sent := transport.sent.Load(); sent != 1 {
		t.Errorf("the mail was sent %d times", sent)
	}
}

func TestALastAttemptThatIsRejectedFailsTheMail(t *testing.T) {
	t.Parallel()
	db, rejection := onLastAttempt(t), fmt.Errorf("%w: no such user", mail.ErrRejected)
	work(t, db, clock.Real(), &brokenTransport{failure: rejection})
	expectOutcome(t, db, "cancelled", mail.Outbox{Failed: 1, LastError: rejection.Error()})
}

func TestALastAttemptThatCannotReadTheMailIsMadeAgain(t *testing.T) {
	t.Parallel()
	db, clk := onLastAttempt(t), clock.Real()
	db.MustExec(`UPDATE outbox SET message = message || '{"version": 99}'`)
	work(t, db, clk, mail.NewMailbox(clk))
	expectOutcome(t, db, "scheduled", mail.Outbox{Waiting: 1})
}
