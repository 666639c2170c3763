package alerts

import (
	"context"
	"time"

	"innkeep/internal/postgres"
)

// Raised is an alert on record.
type Raised struct {
	Alert
	ID             int64     `db:"id"`
	Operator       int64     `db:"operator_id"`
	Rounds         int       `db:"rounds"`
	RaisedAt       time.Time `db:"raised_at"`
	Acknowledged   bool      `db:"acknowledged"`
	AcknowledgedBy string    `db:"acknowledged_by"` // a person's name, where that is known
}

const raisedColumns = `a.id, a.operator_id, coalesce(a.property_id, 0) AS property_id, a.subject, a.level, a.title, a.body, a.path,
	a.rounds, a.raised_at, a.acknowledged_at IS NOT NULL AS acknowledged,
	coalesce((SELECT name FROM users u WHERE u.operator_id = a.operator_id AND 'user:' || u.id = a.acknowledged_by), '') AS acknowledged_by`

// Pressing returns the newest unacknowledged alerts that are more than routine, the gravest first.
func Pressing(ctx context.Context, db postgres.Handle, operator int64) ([]Raised, error) {
	var pressing []Raised
	err := db.SelectContext(ctx, &pressing, `
		SELECT `+raisedColumns+` FROM alerts a
		WHERE operator_id = $1 AND acknowledged_at IS NULL AND level <> 'routine'
		ORDER BY array_position('{emergency,urgent,waiting}', level), id DESC LIMIT 5`, operator)
	return pressing, err
}

// About returns the latest unacknowledged alert about a subject, if there is one.
func About(ctx context.Context, db postgres.Handle, operator int64, subject string) ([]Raised, error) {
	var about []Raised
	err := db.SelectContext(ctx, &about, `
		SELECT `+raisedColumns+` FROM alerts a WHERE operator_id = $1 AND subject = $2 AND acknowledged_at IS NULL ORDER BY id DESC LIMIT 1`,
		operator, subject)
	return about, err
}
