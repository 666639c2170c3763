package memory

import (
	"context"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
)

// Role says who wrote a message.
type Role string

// The writers of messages.
const (
	Guest Role = "guest"
	Agent Role = "agent"
	Staff Role = "staff"
)

// Status says whether a guest can see a message.
type Status string

// The statuses of a message.
const (
	Sent  Status = "sent"
	Draft Status = "draft" // it waits for approval
	Void  Status = "void"  // a draft that was never sent
)

// Message is one thing that was said.
type Message struct {
	ID        int64         `db:"id"`
	Role      Role          `db:"role"`
	Status    Status        `db:"status"`
	Text      string        `db:"text"` // a guest's as typed; a reply's without its guarded parts
	Language  i18n.Language `db:"language"`
	Reply     Reply         `db:"reply"`   // on a guest's message, what its turn did before it was finished
	Answers   int64         `db:"answers"` // the guest's message that a reply is for, or 0
	UserID    *int64        `db:"user_id"` // who wrote or approved it
	CreatedAt time.Time     `db:"created_at"`

	Press       string        `db:"press"`   // of the button that the guest tapped
	Page        int64         `db:"page_id"` // the home whose page they were on, or 0
	Photos      pq.Int64Array `db:"photos"`
	Client      string        `db:"client"`       // stands for their network address
	SeenVersion int           `db:"seen_version"` // the conversation's version when it arrived
}

const messageColumns = `id, role, status, text, language, reply, coalesce(answers, 0) AS answers, user_id, created_at,
	press, page_id, photos, client, seen_version`

// Window is a stretch of a conversation. Its zero bounds leave that end open.
type Window struct {
	After, Before int64
	Limit         int  // the latest this many
	Unsent        bool // drafts, void ones included, are wanted too
}

// Messages returns the messages in a window, oldest first.
func Messages(ctx context.Context, db postgres.Handle, ref Ref, w Window) ([]Message, error) {
	var found []Message
	err := db.SelectContext(ctx, &found, `
		SELECT `+messageColumns+` FROM messages
		WHERE operator_id = $1 AND conversation_id = $2 AND id > $3 AND ($4::bigint = 0 OR id < $4) AND ($5 OR status = 'sent')
		ORDER BY id DESC LIMIT $6`, ref.Operator, ref.ID, w.After, w.Before, w.Unsent, w.Limit)
	slices.Reverse(found)
	return found, err
}

// ReplyTo returns the reply that was sent to a guest's message, or the zero Message if there is none.
func ReplyTo(ctx context.Context, db postgres.Handle, ref Ref, message int64) (Message, error) {
	return first(ctx, db, ref, `id > $3 AND answers = $3 AND status = 'sent'`, message)
}

// ByKey returns the guest's message that came with an idempotency key, or the zero Message.
func ByKey(ctx context.Context, db postgres.Handle, ref Ref, key string) (Message, error) {
	return first(ctx, db, ref, `idempotency_key = $3`, key)
}

// MessageByID returns one message, or the zero Message.
func MessageByID(ctx context.Context, db postgres.Handle, ref Ref, id int64) (Message, error) {
	return first(ctx, db, ref, `id = $3`, id)
}

// first returns the oldest message that meets a condition on key, which is $3, or the zero Message.
func first(ctx context.Context, db postgres.Handle, ref Ref, where string, key any) (Message, error) {
	var found []Message
	err := db.SelectContext(ctx, &found, `
		SELECT `+messageColumns+` FROM messages WHERE operator_id = $1 AND conversation_id = $2 AND `+where+` ORDER BY id LIMIT 1`,
		ref.Operator, ref.ID, key)
	if len(found) == 0 {
		return Message{}, err
	}
	return found[0], err
}

// Post adds a message that no turn asked for, such as a reminder or a person's reply, and returns its id.
// Compose words it in the conversation's language. A yes that follows it no longer answers an earlier question.
func Post(ctx context.Context, tx *sqlx.Tx, ref Ref, at time.Time, staff *int64, compose func(i18n.Language) Reply) (id int64, err error) {
	c, err := Update(ctx, tx, ref, (*State).Interrupted)
	if err != nil {
		return 0, err
	}
	role, reply := Agent, compose(c.State.Language)
	if staff != nil {
		role = Staff
	}
	err = tx.GetContext(ctx, &id, `
		WITH touched AS (UPDATE conversations SET last_message_at = $8 WHERE operator_id = $1 AND id = $2)
		INSERT INTO messages (operator_id, conversation_id, role, text, language, reply, user_id, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id`,
		ref.Operator, ref.ID, role, reply.Cards.Text(c.State.Language), c.State.Language, reply, staff, at)
	return id, err
}
