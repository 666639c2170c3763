package memory

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/live"
	"innkeep/internal/postgres"
	"innkeep/internal/token"
)

// LeaseLasts is how long a turn that has gone silent keeps its conversation's lane.
const LeaseLasts = 10 * time.Second

var leaseEnd = fmt.Sprintf(`now() + interval '%d seconds'`, int(LeaseLasts.Seconds()))

// ErrRepeated means that a message with the same idempotency key has been received.
var ErrRepeated = errors.New("the message was received before")

// Lane is the right to take a conversation's next turn. It is a lease in the database, so turns run
// in order whichever instance takes them, and one that dies holds nobody up for long.
type Lane struct {
	Conversation
	Message Message // the oldest that is unanswered
	lease   int64
}

// Receive stores a guest's message, after which no crash can lose it, and fills in its ID.
// If nothing is ahead of it, the lane is taken in the same statement; otherwise it is nil.
// With a conversation's id, the token must be that conversation's.
func Receive(ctx context.Context, db postgres.Handle, secret string, id int64, m *Message, key string) (Ref, *Lane, error) {
	var row struct {
		Conversation
		MessageID int64 `db:"message_id"`
		Lease     int64 `db:"lease"`
	}
	lease := newLease()
	err := db.GetContext(ctx, &row, `
		WITH c AS (
			UPDATE conversations SET unanswered = unanswered + 1, last_message_at = $4,
				lease = CASE unanswered WHEN 0 THEN $3 ELSE lease END,
				lease_until = CASE unanswered WHEN 0 THEN `+leaseEnd+` ELSE lease_until END
			WHERE token_hash = $1 AND $2::bigint IN (0, id) RETURNING *
		), m AS (
			INSERT INTO messages (operator_id, conversation_id, role, text, press, page_id, photos, client, idempotency_key, seen_version, created_at)
			SELECT operator_id, id, 'guest', $5, $6, $7, coalesce($8::bigint[], '{}'), $9, nullif($10, ''), version, $4 FROM c RETURNING id
		)
		SELECT `+conversationColumns+`, c.lease, m.id AS message_id FROM c, m`,
		token.Hash(secret), id, lease, m.CreatedAt, m.Text, m.Press, m.Page, m.Photos, m.Client, key)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return Ref{}, nil, errUnknownToken
	case postgres.Violates(err, "message_is_received_once"):
		return Ref{}, nil, ErrRepeated
	case err != nil:
		return Ref{}, nil, fmt.Errorf("receive message: %w", err)
	}
	m.ID, m.Role, m.Status, m.SeenVersion = row.MessageID, Guest, Sent, row.Version
	if row.Lease != lease {
		return row.Ref, nil, nil
	}
	return row.Ref, &Lane{row.Conversation, *m, lease}, nil
}

// Claim takes a conversation's lane. It returns nil if a turn is under way or no message waits.
func Claim(ctx context.Context, db postgres.Handle, ref Ref) (*Lane, error) {
	lane := &Lane{lease: newLease()}
	err := db.GetContext(ctx, &lane.Conversation, `
		UPDATE conversations c SET lease = $3, lease_until = `+leaseEnd+`
		WHERE operator_id = $1 AND id = $2 AND unanswered > 0 AND lease_until < now() RETURNING `+conversationColumns,
		ref.Operator, ref.ID, lane.lease)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("claim conversation: %w", err)
	}
	lane.Message, err = first(ctx, db, ref, `id > $3 AND role = 'guest'`, lane.AnsweredUpto)
	return lane, err
}

// Abandoned returns every operator's conversations that have a message waiting and no turn under way:
// those whose lease ran out, and those whose lane is free and whose last message came before a time.
func Abandoned(ctx context.Context, db postgres.Handle, before time.Time, limit int) ([]Ref, error) {
	var refs []Ref
	err := db.SelectContext(ctx, &refs, `
		SELECT operator_id, id FROM conversations WHERE unanswered > 0 AND lease_until < now()
			AND (lease_until > '-infinity' OR last_message_at < $1) LIMIT $2`, before, limit)
	return refs, err
}

// Reread brings the lane up to what has committed, after a failure that leaves that in doubt.
// It returns [ErrStale] if the message has been answered.
func (l *Lane) Reread(ctx context.Context, db postgres.Handle) error {
	c, err := Load(ctx, db, l.Ref)
	if err != nil {
		return err
	}
	if c.AnsweredUpto >= l.Message.ID {
		return ErrStale
	}
	m, err := MessageByID(ctx, db, l.Ref, l.Message.ID)
	if err == nil {
		l.Conversation, l.Message = c, m
	}
	return err
}

// newLease is never 0, which marks a free lane.
func newLease() int64 { return rand.Int64() | 1 } //nolint:gosec // It tells turns apart, and guards nothing.

// Renew keeps the lane for another [LeaseLasts], if it is still held.
func (l *Lane) Renew(ctx context.Context, db postgres.Handle) error {
	return l.endLease(ctx, db, leaseEnd)
}

// Release gives the lane up with its message unanswered.
func (l *Lane) Release(ctx context.Context, db postgres.Handle) error {
	return l.endLease(ctx, db, `now() - interval '1 second'`)
}

func (l *Lane) endLease(ctx context.Context, db postgres.Handle, when string) error {
	_, err := db.ExecContext(ctx, `UPDATE conversations SET lease_until = `+when+` WHERE operator_id = $1 AND id = $2 AND lease = $3`,
		l.Operator, l.ID, l.lease)
	return err
}

// Progress stores what a turn has done so far, in the transaction that did it, so that the turn
// does none of it again if it is replayed. It returns [ErrStale] if the turn may not go on.
func (l *Lane) Progress(ctx context.Context, tx *sqlx.Tx, state State, sofar Reply) error {
	return staleIfNoRows(tx.GetContext(ctx, &l.Version, `
		WITH c AS (
			UPDATE conversations SET state = $5, version = version + 1, lease_until = `+leaseEnd+`
			WHERE operator_id = $1 AND id = $2 AND lease = $3 AND version = $4 RETURNING version
		), m AS (UPDATE messages SET reply = $7 FROM c WHERE operator_id = $1 AND conversation_id = $2 AND id = $6)
		SELECT version FROM c`, l.Operator, l.ID, l.lease, l.Version, state, l.Message.ID, sofar))
}

// Finish ends the turn: it stores the state and the reply, voids any earlier draft, and frees the lane.
// A reply with no cards is silence, and is not stored. It returns [ErrStale] if the turn may not speak.
func (l *Lane) Finish(ctx context.Context, tx *sqlx.Tx, state State, reply *Message) error {
	if l.Drafted {
		if _, err := tx.ExecContext(ctx, `UPDATE messages SET status = 'void' WHERE operator_id = $1 AND conversation_id = $2 AND status = 'draft'`,
			l.Operator, l.ID); err != nil {
			return err
		}
	}
	speaks := len(reply.Reply.Cards) > 0
	// One round trip also notifies the guest's page, and the inbox if the conversation is in it or has just left it.
	var notified sql.NullString // pg_notify's result, which says nothing
	err := tx.QueryRowxContext(ctx, `
		WITH c AS (
			UPDATE conversations SET state = $5, version = version + 1, answered_upto = $6, unanswered = unanswered - 1,
				lease = 0, lease_until = '-infinity', drafted = $7 AND $8 = 'draft'
			WHERE operator_id = $1 AND id = $2 AND lease = $3 AND version = $4 RETURNING version, handoff, drafted, staff_id
		), m AS (
			INSERT INTO messages (operator_id, conversation_id, role, status, text, language, reply, answers, created_at)
			SELECT $1, $2, 'agent', $8, $9, $10, $11, $6, $12 FROM c WHERE $7 RETURNING id
		)
		SELECT version, handoff, drafted, coalesce((SELECT id FROM m), 0), pg_notify($13, $14)::text,
			CASE WHEN handoff OR drafted OR staff_id IS NOT NULL OR $15 THEN pg_notify($13, $16)::text END
		FROM c`,
		l.Operator, l.ID, l.lease, l.Version, state, l.Message.ID, speaks, reply.Status, reply.Text, reply.Language, reply.Reply, reply.CreatedAt,
		live.Channel, l.Holder(), l.Drafted, InboxTopic(l.Operator),
	).Scan(&l.Version, &l.Handoff, &l.Drafted, &reply.ID, &notified, &notified)
	if err == nil {
		l.State, l.AnsweredUpto = state, l.Message.ID
	}
	return staleIfNoRows(err)
}
