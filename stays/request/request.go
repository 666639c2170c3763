// Package request owns the steps by which a guest's wish becomes a commitment, and the evidence
// for each. It knows nothing of what is asked for: stays and issues each own their terms.
//
// A request is not a booking. It goes requested → offered → accepted → booked, and any other step is refused.
package request

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Kind says what is asked for.
type Kind string

// The kinds of request.
const (
	Book   Kind = "book"
	Change Kind = "change"
	Cancel Kind = "cancel"
	Visit  Kind = "visit"
)

// Request is something that a guest asked for, on fixed terms. Other terms are another request.
type Request struct {
	ID            int64           `db:"id"`
	Holder        string          `db:"holder"` // who asked, such as "conversation:12"
	Kind          Kind            `db:"kind"`
	Status        Status          `db:"status"`
	PropertyID    int64           `db:"property_id"`
	ReservationID *int64          `db:"reservation_id"`
	RawTerms      json.RawMessage `db:"terms"`
	NeedsStaff    bool            `db:"needs_staff"` // once accepted, it waits for a person's approval
	GuestName     string          `db:"guest_name"`
	Email         string          `db:"email"`
	Phone         string          `db:"phone"`
	Language      i18n.Language   `db:"language"`
	Verified      bool            `db:"verified"`   // the guest typed the code mailed to Email
	ExpiresAt     *time.Time      `db:"expires_at"` // of the offer
	Version       int             `db:"version"`
	CreatedAt     time.Time       `db:"created_at"`
}

const columns = `id, holder, kind, status, property_id, reservation_id, terms, needs_staff, guest_name, email, phone,
	language, verified, expires_at, version, created_at`

// Draft is a request to be opened.
type Draft struct {
	Holder        string
	Kind          Kind
	PropertyID    int64
	ReservationID *int64
	Language      i18n.Language
	Terms         any // stored as JSON, which must carry its version
}

// Open records a request, and supersedes those of its holder that have not been answered.
// It becomes an offer only when its terms are delivered: see [Advance].
func Open(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, d Draft, why Evidence) (Request, error) {
	terms, err := json.Marshal(d.Terms)
	if err != nil {
		return Request{}, err
	}
	if err := Withdraw(ctx, tx, by, d.Holder, why); err != nil {
		return Request{}, err
	}
	var r Request
	if err := tx.GetContext(ctx, &r, `
		INSERT INTO requests (operator_id, holder, kind, status, property_id, reservation_id, terms, language, created_at)
		VALUES ($1, $2, $3, 'requested', $4, $5, $6, $7, $8) RETURNING `+columns,
		by.Operator, d.Holder, d.Kind, d.PropertyID, d.ReservationID, string(terms), d.Language, by.At); err != nil {
		return r, fmt.Errorf("open request: %w", err)
	}
	return r, recordStep(ctx, tx, by, r, why)
}

// Withdraw supersedes a holder's requests that have not been answered.
func Withdraw(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, holder string, why Evidence) error {
	open, err := list(ctx, tx, by.Operator, `holder = $2 AND status IN ('requested', 'offered') FOR NO KEY UPDATE`, holder)
	if err != nil {
		return err
	}
	for i := range open {
		if err := Advance(ctx, tx, by, &open[i], Superseded, why); err != nil {
			return err
		}
	}
	return nil
}

// Get returns a request.
func Get(ctx context.Context, db postgres.Handle, operator, id int64) (Request, error) {
	return only(list(ctx, db, operator, `id = $2`, id))
}

// Lock returns a request that nobody else can change until the transaction ends.
func Lock(ctx context.Context, tx *sqlx.Tx, operator, id int64) (Request, error) {
	return only(list(ctx, tx, operator, `id = $2 FOR NO KEY UPDATE`, id))
}

// Unfinished returns a holder's requests that were accepted and have not been carried out.
func Unfinished(ctx context.Context, db postgres.Handle, operator int64, holder string) ([]Request, error) {
	return list(ctx, db, operator, `holder = $2 AND status = 'accepted' ORDER BY id`, holder)
}

// ForReservation returns the requests that made or concern a reservation, oldest first.
func ForReservation(ctx context.Context, db postgres.Handle, operator, reservationID int64) ([]Request, error) {
	return list(ctx, db, operator, `reservation_id = $2 ORDER BY id`, reservationID)
}

// AwaitingStaff returns at most limit requests that wait for a person's approval, oldest first.
func AwaitingStaff(ctx context.Context, db postgres.Handle, operator int64, limit int) ([]Request, error) {
	return list(ctx, db, operator, `needs_staff AND status = 'accepted' ORDER BY id LIMIT $2`, limit)
}

// Save stores who the guest is and whether staff must approve. Only [Advance] changes the status.
func Save(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r *Request) error {
	return tx.GetContext(ctx, &r.Version, `
		UPDATE requests SET guest_name = $3, email = $4, phone = $5, verified = $6, needs_staff = $7, version = version + 1
		WHERE operator_id = $1 AND id = $2 RETURNING version`,
		by.Operator, r.ID, r.GuestName, r.Email, r.Phone, r.Verified, r.NeedsStaff)
}

func list(ctx context.Context, db postgres.Handle, operator int64, where string, key any) ([]Request, error) {
	var found []Request
	if err := db.SelectContext(ctx, &found, `SELECT `+columns+` FROM requests WHERE operator_id = $1 AND `+where, operator, key); err != nil {
		return nil, fmt.Errorf("read requests: %w", err)
	}
	return found, nil
}

func only(found []Request, err error) (Request, error) {
	if err != nil {
		return Request{}, err
	}
	if len(found) == 0 {
		return Request{}, problem.NotFound("there is no such request")
	}
	return found[0], nil
}
