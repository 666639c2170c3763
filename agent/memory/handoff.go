package memory

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
)

// Reason says why a conversation needs a person.
type Reason string

// The reasons for a handoff.
const (
	AskedForPerson Reason = "person"
	EarlyCheckIn   Reason = "early_check_in"
	LateCheckOut   Reason = "late_checkout"
	Discount       Reason = "discount"
	Invoice        Reason = "invoice"
	Complaint      Reason = "complaint"
	LostItem       Reason = "lost_item"
	ArrivalNotice  Reason = "arrival_notice"
	PaymentQuery   Reason = "payment"
	OtherRequest   Reason = "other"
	Emergency      Reason = "emergency"
	TurnFailed     Reason = "turn_failed"
)

var reasonLabels = map[Reason]string{
	AskedForPerson: "Asked for a person", EarlyCheckIn: "Early check-in", LateCheckOut: "Late checkout", Discount: "Asked for a discount",
	Invoice: "Invoice or receipt", Complaint: "Complaint", LostItem: "Lost item", ArrivalNotice: "Arrival notice",
	PaymentQuery: "Payment query", OtherRequest: "Special request", Emergency: "Emergency", TurnFailed: "The assistant could not answer",
}

// Label words the reason for staff. It is empty for an unknown one.
func (r Reason) Label() string { return reasonLabels[r] }

// Handoff is a matter that the agent has passed to a person. The agent goes on helping meanwhile.
type Handoff struct {
	ID            int64      `db:"id"`
	Conversation  int64      `db:"conversation_id"`
	Message       int64      `db:"message_id"`
	Reason        Reason     `db:"reason"`
	PropertyID    *int64     `db:"property_id"`
	ReservationID *int64     `db:"reservation_id"`
	ClosedAt      *time.Time `db:"closed_at"`
}

// OpenHandoff records a matter for a person. It reports false if the conversation already has an
// open handoff for the same reason.
func OpenHandoff(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, h Handoff) (opened bool, err error) {
	err = tx.GetContext(ctx, &h.ID, `
		WITH flagged AS (UPDATE conversations SET handoff = true WHERE operator_id = $1 AND id = $2)
		INSERT INTO handoffs (operator_id, conversation_id, message_id, reason, property_id, reservation_id, opened_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING RETURNING id`,
		by.Operator, h.Conversation, h.Message, h.Reason, h.PropertyID, h.ReservationID, by.At)
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return true, audit.Record(ctx, tx, by, "handoff.opened", Ref{by.Operator, h.Conversation}.Holder(), string(h.Reason))
}

// Handoffs returns a conversation's handoffs, oldest first.
func Handoffs(ctx context.Context, db postgres.Handle, ref Ref) ([]Handoff, error) {
	var found []Handoff
	err := db.SelectContext(ctx, &found, `
		SELECT id, conversation_id, message_id, reason, property_id, reservation_id, closed_at
		FROM handoffs WHERE operator_id = $1 AND conversation_id = $2 ORDER BY id`, ref.Operator, ref.ID)
	return found, err
}
