package inbox

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/live"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/issues/alerts"
)

// draftPatience is how long a draft may wait before staff are alerted to it.
const draftPatience = 2 * time.Minute

// DraftMode reports whether an operator's agent waits for approval of its replies.
func DraftMode(ctx context.Context, db postgres.Handle, operator int64) (on bool, err error) {
	err = db.GetContext(ctx, &on, `SELECT EXISTS (SELECT FROM agent_settings WHERE operator_id = $1 AND draft_mode)`, operator)
	return on, err
}

// SetDraftMode turns draft mode on or off. Drafts that already wait go on waiting.
func SetDraftMode(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, on bool) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO agent_settings (operator_id, draft_mode) VALUES ($1, $2) ON CONFLICT (operator_id) DO UPDATE SET draft_mode = $2`, by.Operator, on)
	if err != nil {
		return fmt.Errorf("set draft mode: %w", err)
	}
	return audit.Record(ctx, tx, by, "draft_mode.set", "operator", fmt.Sprint(on))
}

// DraftWaits is the job that alerts staff to a conversation whose reply nobody has approved.
type DraftWaits struct{ memory.Ref }

// Kind names the job.
func (DraftWaits) Kind() string { return "draft_waits" }

// Watch has staff alerted if the draft that a turn is making is left waiting.
func Watch(ctx context.Context, tx *sqlx.Tx, ref memory.Ref, now time.Time) error {
	return jobs.EnqueueAt(ctx, tx, now.Add(draftPatience), DraftWaits{ref})
}

// Check raises the alert, if a draft has waited that long.
func (job DraftWaits) Check(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	var waits bool
	err := tx.GetContext(ctx, &waits, `
		SELECT EXISTS (SELECT FROM messages WHERE operator_id = $1 AND conversation_id = $2 AND status = 'draft' AND created_at <= $3 FOR SHARE)`,
		job.Operator, job.ID, by.At.Add(-draftPatience))
	if err != nil || !waits {
		return err
	}
	return alert(ctx, tx, by, job.Ref, draftSubject(job.Ref), "A guest is waiting: a reply needs approval")
}

func draftSubject(ref memory.Ref) string { return fmt.Sprint("draft:", ref.ID) }

// Prose returns the words of a card that staff may edit. Other cards hold facts, and stay as they are.
func Prose(c card.Card) (text string, editable bool) {
	switch c := c.(type) {
	case card.Prose:
		return c.Body, true
	case card.Note:
		return c.Body, len(c.Links) == 0
	default:
		return "", false
	}
}

// Release sends a draft as the conversation's latest message, with a person's edits by the
// position of each card. An edit to nothing drops its card. The caller has revalidated the draft.
func Release(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref, draft memory.Message, user int64, edits map[int]string) error {
	var cards card.Cards
	for i, one := range draft.Reply.Cards {
		before, editable := Prose(one)
		after, edited := edits[i]
		if err := checkProse(after); err != nil {
			return err
		}
		switch {
		case !editable || !edited || after == before:
			cards = append(cards, one)
		case strings.TrimSpace(after) != "":
			cards = append(cards, card.Prose{Body: after})
		}
	}
	if len(cards) == 0 {
		return problem.Invalid("nothing is left of the reply; to send none, mark the conversation as done")
	}
	draft.Reply.Cards = cards
	// The draft takes a new id, since messages are ordered by theirs.
	err := tx.GetContext(ctx, &draft.ID, `
		WITH c AS (UPDATE conversations SET drafted = false, last_message_at = $7 WHERE operator_id = $1 AND id = $2)
		UPDATE messages SET id = DEFAULT, status = 'sent', reply = $4, text = $5, user_id = $6, created_at = $7
		WHERE operator_id = $1 AND conversation_id = $2 AND id = $3 RETURNING id`,
		ref.Operator, ref.ID, draft.ID, draft.Reply, cards.Text(draft.Language), user, by.At)
	if err != nil {
		return fmt.Errorf("send a draft: %w", err)
	}
	if err := jobs.EnqueueAt(ctx, tx, by.At.Add(unreadAfter), Unread{ref, draft.ID}); err != nil {
		return err
	}
	if err := audit.Record(ctx, tx, by, "draft.approved", ref.Holder(), ""); err != nil {
		return err
	}
	if err := alerts.Settle(ctx, tx, by, draftSubject(ref)); err != nil {
		return err
	}
	return live.Publish(ctx, tx, memory.InboxTopic(ref.Operator))
}

func voidDraft(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref) error {
	_, err := tx.ExecContext(ctx, `
		WITH c AS (UPDATE conversations SET drafted = false WHERE operator_id = $1 AND id = $2)
		UPDATE messages SET status = 'void' WHERE operator_id = $1 AND conversation_id = $2 AND status = 'draft'`, ref.Operator, ref.ID)
	if err != nil {
		return fmt.Errorf("void a draft: %w", err)
	}
	return alerts.Settle(ctx, tx, by, draftSubject(ref))
}
