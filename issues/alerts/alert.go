// Package alerts gets a person's attention. An alert goes by mail and webhook to whoever is on
// call, then to the next on the rota, then to everyone who covers the home, and keeps coming until
// somebody acknowledges it or deals with its subject.
package alerts

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/live"
)

// Level says how soon an alert moves on, and whether it does so outside working hours.
type Level string

// The levels, mildest first.
const (
	Routine   Level = "routine"   // can wait some hours
	Waiting   Level = "waiting"   // a guest is waiting for a person, as after a handoff
	Urgent    Level = "urgent"    // wakes people
	Emergency Level = "emergency" // wakes people, and moves on soonest
)

func (l Level) anyHour() bool { return l == Urgent || l == Emergency }

// patience is how long one round has to be acknowledged.
func (l Level) patience() time.Duration {
	switch l {
	case Emergency:
		return 5 * time.Minute
	case Routine:
		return 4 * time.Hour
	default:
		return 15 * time.Minute
	}
}

// Alert is something that a person must look at. It leaves Innkeep, so it must hold no door code.
type Alert struct {
	Property int64  `db:"property_id"` // 0 when it concerns no one home
	Subject  string `db:"subject"`     // what Settle ends it by, such as "conversation:7"
	Level    Level  `db:"level"`
	Title    string `db:"title"` // the mail's subject
	Body     string `db:"body"`
	Path     string `db:"path"` // of the staff page that deals with it
}

// Receipt is what a guest may truthfully be told about an alert.
type Receipt struct {
	// Reached is false when the operator has no person, address or webhook to alert.
	Reached bool `json:"reached"`
	// AtWork is true when someone who covers the home is working now.
	AtWork bool `json:"at_work"`
	// Back is when someone next is, in the home's zone. It is zero if AtWork, or if nobody has hours.
	Back time.Time `json:"back,omitzero"`
}

// Raise sends an alert once tx commits. While one with the same subject and title is
// unacknowledged, raising it again sends nothing more.
func Raise(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, a Alert) (Receipt, error) {
	var id int64
	err := tx.GetContext(ctx, &id, `
		INSERT INTO alerts (operator_id, property_id, subject, level, title, body, path, raised_at)
		VALUES ($1, nullif($2::bigint, 0), $3, $4, $5, $6, $7, $8)
		ON CONFLICT (operator_id, subject, title) WHERE acknowledged_at IS NULL DO NOTHING
		RETURNING id`, by.Operator, a.Property, a.Subject, a.Level, a.Title, a.Body, a.Path, by.At)
	if errors.Is(err, sql.ErrNoRows) {
		return Expect(ctx, tx, by.Operator, a.Property, by.At)
	}
	if err != nil {
		return Receipt{}, fmt.Errorf("raise an alert: %w", err)
	}
	if err := jobs.Enqueue(ctx, tx, round{Operator: by.Operator, Alert: id}); err != nil {
		return Receipt{}, err
	}
	if err := changed(ctx, tx, by, "alert.raised", a.Subject); err != nil {
		return Receipt{}, err
	}
	return Expect(ctx, tx, by.Operator, a.Property, by.At)
}

// changed logs a change and wakes the board, which lists the unacknowledged alerts.
func changed(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, action, subject string) error {
	if err := audit.Record(ctx, tx, by, action, subject, ""); err != nil {
		return err
	}
	return live.Publish(ctx, tx, Topic(by.Operator))
}

// Topic is the live topic of an operator's board, which issues and visits share with alerts.
func Topic(operator int64) string { return fmt.Sprint("issues:", operator) }
