package inbox

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/issues/alerts"
	"innkeep/stays"
)

// Matter is what the agent passes to a person.
type Matter struct {
	Conversation memory.Ref
	Message      int64 // the guest's, which raised it
	Reason       memory.Reason
	Home         *stays.Property    // nil if it is about none
	Stay         *stays.Reservation // nil for a visitor
}

// HandOff puts a conversation in the inbox and alerts staff. It reports false if the conversation was
// already there for that reason. Even then it alerts, in case the last alert was acknowledged and then left.
func HandOff(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, m Matter) (receipt alerts.Receipt, opened bool, err error) {
	handoff := memory.Handoff{Conversation: m.Conversation.ID, Message: m.Message, Reason: m.Reason}
	waiting := alerts.Alert{
		Subject: m.Conversation.Holder(), Level: alerts.Waiting, Path: Path(m.Conversation.ID),
		Title: "A guest is waiting: " + m.Reason.Label(), Body: "A visitor to the site needs a person.",
	}
	if m.Home != nil {
		handoff.PropertyID, waiting.Property = &m.Home.ID, m.Home.ID
	}
	if s := m.Stay; s != nil {
		handoff.ReservationID = &s.ID
		waiting.Body = fmt.Sprintf("The guest of booking %s at %s (%s) needs a person.", s.Code, s.PropertyName, s.Nights)
	}
	if opened, err = memory.OpenHandoff(ctx, tx, by, handoff); err != nil {
		return receipt, false, err
	}
	receipt, err = alerts.Raise(ctx, tx, by, waiting)
	return receipt, opened, err
}

// alert tells staff that a conversation which is already in the inbox has been left waiting.
func alert(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref, subject, title string) error {
	c, err := memory.Load(ctx, tx, ref)
	if err != nil {
		return err
	}
	_, err = alerts.Raise(ctx, tx, by, alerts.Alert{
		Property: c.State.Topic, Subject: subject, Level: alerts.Waiting, Title: title, Body: "Their conversation is in the inbox.", Path: Path(ref.ID),
	})
	return err
}

// Path is a conversation's page for staff.
func Path(conversation int64) string { return fmt.Sprint("/staff/inbox/", conversation) }
