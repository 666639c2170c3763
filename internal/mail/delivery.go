package mail

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/internal/clock"
	"innkeep/internal/jobs"
)

// lastAttemptWait is how often mail is tried once its job is down to one attempt.
const lastAttemptWait = time.Hour

// ErrRejected marks a refusal that trying again will not change.
var ErrRejected = errors.New("the mail was rejected")

// Transport takes a message away. It returns nil only once the message is safely
// in other hands.
type Transport interface {
	Send(ctx context.Context, m Message) error
}

// delivery is the job that sends one row of the outbox.
type delivery struct {
	Operator int64 `json:"operator"`
	ID       int64 `json:"id"`
}

func (delivery) Kind() string { return "mail.delivery" }

func (delivery) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: jobs.MailQueue}
}

// AddWorkers has the outbox emptied into transport. Without them, mail waits.
func AddWorkers(workers *river.Workers, db *sqlx.DB, clk *clock.Clock, transport Transport) {
	river.AddWorker(workers, &courier{db: db, clock: clk, transport: transport})
}

type courier struct {
	river.WorkerDefaults[delivery]
	db        *sqlx.DB
	clock     *clock.Clock
	transport Transport
}

// Work never lets the job run out of attempts, so mail outlasts any outage.
func (c *courier) Work(ctx context.Context, job *river.Job[delivery]) error {
	err := c.deliver(ctx, job.Args)
	_, cancelled := errors.AsType[*river.JobCancelError](err)
	if err != nil && !cancelled && job.Attempt >= job.MaxAttempts {
		return river.JobSnooze(lastAttemptWait) // A snooze uses no attempt.
	}
	return err
}

// deliver sends a mail once and records the outcome. It cancels the job of one that was rejected.
func (c *courier) deliver(ctx context.Context, d delivery) error {
	message, err := c.load(ctx, d)
	if errors.Is(err, sql.ErrNoRows) {
		return nil // An earlier attempt sent it, or its recipient was erased.
	}
	if err != nil {
		return fmt.Errorf("load mail: %w", err)
	}
	failure := c.transport.Send(ctx, message)
	ctx = context.WithoutCancel(ctx) // What happened is recorded even while stopping.
	if failure == nil {
		_, err = c.db.ExecContext(ctx, `DELETE FROM outbox WHERE operator_id = $1 AND id = $2`, d.Operator, d.ID)
		return err
	}
	rejected := errors.Is(failure, ErrRejected)
	_, err = c.db.ExecContext(ctx, `
		UPDATE outbox SET last_error = $3, failed_at = CASE WHEN $4 THEN $5::timestamptz END
		WHERE operator_id = $1 AND id = $2`, d.Operator, d.ID, oneLine(failure.Error()), rejected, c.clock.Now())
	if rejected && err == nil {
		return river.JobCancel(failure)
	}
	return errors.Join(failure, err)
}

func (c *courier) load(ctx context.Context, d delivery) (Message, error) {
	var document []byte
	err := c.db.GetContext(ctx, &document, `SELECT message FROM outbox WHERE operator_id = $1 AND id = $2`, d.Operator, d.ID)
	if err != nil {
		return Message{}, err
	}
	var row stored
	if err := json.Unmarshal(document, &row); err != nil {
		return Message{}, err
	}
	if row.Version != storedVersion {
		return Message{}, fmt.Errorf("it was stored in version %d, and this program reads %d", row.Version, storedVersion)
	}
	return row.Message, nil
}
