package request

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Status is the last step that a request took.
type Status string

// The statuses of a request. Booked means carried out, whatever its kind.
const (
	Requested  Status = "requested"
	Offered    Status = "offered"
	Accepted   Status = "accepted"
	Booked     Status = "booked"
	Declined   Status = "declined"
	Superseded Status = "superseded"
	Expired    Status = "expired"
	Failed     Status = "failed"
)

// OfferLasts is how long a guest has to say yes.
const OfferLasts = 30 * time.Minute

var nextSteps = map[Status][]Status{
	Requested: {Offered, Declined, Superseded, Expired, Failed},
	Offered:   {Accepted, Declined, Superseded, Expired, Failed},
	Accepted:  {Booked, Declined, Superseded, Expired, Failed},
}

// Evidence is why a step was taken.
type Evidence struct {
	Message int64  `db:"message_id"` // the guest's message that led to it; 0 on a form
	Reading string `db:"reading"`    // how it was understood, and by which reader
	Proof   string `db:"proof"`      // the fact that the step rests on: the price shown, the yes, the reservation
}

// Because returns the evidence with a proof.
func (e Evidence) Because(proof string) Evidence {
	e.Proof = proof
	return e
}

// Step is one step of a request, as it was recorded.
type Step struct {
	Evidence
	RequestID int64     `db:"request_id"`
	Status    Status    `db:"status"`
	Actor     string    `db:"actor"`
	At        time.Time `db:"at"`
}

// StatusAt returns the status, counting an offer that has run out as expired.
func (r Request) StatusAt(now time.Time) Status {
	if r.Status == Offered && !now.Before(*r.ExpiresAt) {
		return Expired
	}
	return r.Status
}

// Open reports whether the request can still take a step.
func (r Request) Open() bool { return len(nextSteps[r.Status]) > 0 }

func (r Request) mayStep(to Status, why Evidence, now time.Time) error {
	switch {
	case !slices.Contains(nextSteps[r.Status], to):
		return problem.Conflict("a request that is %s cannot become %s", r.Status, to)
	case (to == Offered || to == Accepted || to == Booked) && why.Proof == "":
		return problem.Invalid("a request cannot become %s without evidence", to)
	case to == Accepted && r.StatusAt(now) == Expired:
		return problem.Conflict("the offer has expired")
	case to == Booked && r.ReservationID == nil:
		return problem.Invalid("a request cannot become booked without its reservation")
	}
	return nil
}

// Advance takes one step, stores its evidence and updates r. It refuses a step that is out of
// order or lacks its proof, and a request that has changed since r was read.
func Advance(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r *Request, to Status, why Evidence) error {
	if err := r.mayStep(to, why, by.At); err != nil {
		return err
	}
	expires := r.ExpiresAt
	if to == Offered {
		expires = new(by.At.Add(OfferLasts))
	}
	err := tx.GetContext(ctx, r, `
		UPDATE requests SET status = $4, expires_at = $5, reservation_id = $6, version = version + 1
		WHERE operator_id = $1 AND id = $2 AND version = $3 RETURNING `+columns,
		by.Operator, r.ID, r.Version, to, expires, r.ReservationID)
	if errors.Is(err, sql.ErrNoRows) {
		return problem.Conflict("the request changed meanwhile")
	} else if err != nil {
		return fmt.Errorf("advance request: %w", err)
	}
	return recordStep(ctx, tx, by, *r, why)
}

func recordStep(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r Request, why Evidence) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO request_steps (operator_id, request_id, status, actor, at, message_id, reading, proof)
		VALUES ($1, $2, $3, $4, $5, nullif($6::bigint, 0), $7, $8)`,
		by.Operator, r.ID, r.Status, by.Actor, by.At, why.Message, why.Reading, why.Proof)
	return err
}

// Steps returns the steps of some requests, oldest first.
func Steps(ctx context.Context, db postgres.Handle, operator int64, requestIDs ...int64) ([]Step, error) {
	var steps []Step
	err := db.SelectContext(ctx, &steps, `
		SELECT request_id, status, actor, at, coalesce(message_id, 0) AS message_id, reading, proof
		FROM request_steps WHERE operator_id = $1 AND request_id = ANY($2) ORDER BY id`, operator, pq.Int64Array(requestIDs))
	return steps, err
}
