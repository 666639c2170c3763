package inbox

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/jobs"
	"innkeep/internal/live"
	"innkeep/internal/problem"
	"innkeep/issues/alerts"
)

const (
	longestReply = 4000 // in characters
	// unreadAfter is how long a guest has to read a person's reply before it is mailed.
	unreadAfter = 5 * time.Minute
)

// Unread is the job that mails a person's replies, up to one message, if the guest has not read them.
type Unread struct {
	memory.Ref
	Message int64 `json:"message"`
}

// Kind names the job.
func (Unread) Kind() string { return "reply_unread" }

// TakeOver gives a conversation to a person, and silences the agent in it.
func TakeOver(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref, user int64) error {
	c, err := interrupt(ctx, tx, by, ref)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE conversations SET staff_id = $3, staff_active_at = $4 WHERE operator_id = $1 AND id = $2`, ref.Operator, ref.ID, user, by.At)
	if err != nil {
		return fmt.Errorf("take a conversation over: %w", err)
	}
	if err := jobs.EnqueueAt(ctx, tx, by.At.Add(idleAfter), Idle{Ref: ref, Since: by.At}); err != nil {
		return err
	}
	if c.StaffID != nil && *c.StaffID == user {
		return nil
	}
	return audit.Record(ctx, tx, by, "conversation.taken_over", ref.Holder(), "")
}

// Reply sends a person's words to the guest, and takes the conversation over.
func Reply(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref, user int64, text string) error {
	if err := checkProse(text); err != nil {
		return err
	}
	if strings.TrimSpace(text) == "" {
		return problem.Invalid("write a reply first")
	}
	if err := TakeOver(ctx, tx, by, ref, user); err != nil {
		return err
	}
	id, err := memory.Post(ctx, tx, ref, by.At, &user, func(i18n.Language) memory.Reply {
		return memory.Reply{Cards: card.Cards{card.Prose{Body: text}}}
	})
	if err != nil {
		return err
	}
	return jobs.EnqueueAt(ctx, tx, by.At.Add(unreadAfter), Unread{ref, id})
}

func checkProse(text string) error {
	if length := utf8.RuneCountInString(text); length > longestReply {
		return problem.Invalid("the reply has %d characters; the most is %d", length, longestReply)
	}
	return nil
}

// HandBack closes a conversation's handoffs and leaves it to the agent. Seen is the last message
// that the person had before them: if the guest has written since, it refuses.
func HandBack(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref, seen int64) error {
	if _, err := interrupt(ctx, tx, by, ref); err != nil {
		return err
	}
	later, err := memory.Messages(ctx, tx, ref, memory.Window{After: seen, Limit: 20})
	if err != nil {
		return err
	}
	if slices.ContainsFunc(later, func(m memory.Message) bool { return m.Role == memory.Guest }) {
		return problem.Conflict("the guest has just written again; read that first")
	}
	_, err = tx.ExecContext(ctx, `
		WITH closed AS (UPDATE handoffs SET closed_at = $3 WHERE operator_id = $1 AND conversation_id = $2 AND closed_at IS NULL)
		UPDATE conversations SET staff_id = NULL, staff_active_at = NULL, handoff = false WHERE operator_id = $1 AND id = $2`, ref.Operator, ref.ID, by.At)
	if err != nil {
		return fmt.Errorf("hand a conversation back: %w", err)
	}
	return audit.Record(ctx, tx, by, "conversation.handed_back", ref.Holder(), "")
}

// interrupt is what every act of a person does: it stops a turn that is under way, voids any draft,
// and ends the alerts. It returns the conversation with the draft and the staff that it had.
func interrupt(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref) (memory.Conversation, error) {
	c, err := memory.Update(ctx, tx, ref, func(s *memory.State) {
		if s.Pending.Undelivered() {
			s.Pending = memory.Question{}
		}
	})
	if err != nil {
		return c, err
	}
	if c.Drafted {
		if err := voidDraft(ctx, tx, by, ref); err != nil {
			return c, err
		}
	}
	if err := alerts.Settle(ctx, tx, by, ref.Holder()); err != nil {
		return c, err
	}
	return c, live.Publish(ctx, tx, memory.InboxTopic(ref.Operator))
}
