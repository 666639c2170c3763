package inbox

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/live"
)

// idleAfter is how long a person may leave a conversation before others are alerted, and how long
// again before it returns to the agent.
const idleAfter = 15 * time.Minute

// Idle is the job that looks at a takeover. It is void if the person has done anything since.
type Idle struct {
	memory.Ref
	Since   time.Time `json:"since"`
	Alerted bool      `json:"alerted"`
}

// Kind names the job.
func (Idle) Kind() string { return "takeover_idle" }

// Check alerts staff to a guest who waits in an idle takeover, and later returns the conversation
// to the agent. It reports whether it has just done so with the guest still unanswered, who then
// keeps a place in the inbox and should be told.
func (job Idle) Check(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (abandoned bool, err error) {
	var last struct{ Guest, Staff int64 }
	err = tx.GetContext(ctx, &last, `
		SELECT (SELECT coalesce(max(id), 0) FROM messages WHERE operator_id = $1 AND conversation_id = $2 AND role = 'guest') AS guest,
			(SELECT coalesce(max(id), 0) FROM messages WHERE operator_id = $1 AND conversation_id = $2 AND role = 'staff') AS staff
		FROM conversations WHERE operator_id = $1 AND id = $2 AND staff_active_at = $3 FOR NO KEY UPDATE`, job.Operator, job.ID, job.Since)
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	} else if err != nil {
		return false, fmt.Errorf("look at a takeover: %w", err)
	}
	waiting := last.Guest > last.Staff
	if waiting && !job.Alerted {
		if err := alert(ctx, tx, by, job.Ref, job.Holder(), "A guest is waiting: nobody has answered since the takeover"); err != nil {
			return false, err
		}
		job.Alerted = true
		return false, jobs.EnqueueAt(ctx, tx, by.At.Add(idleAfter), job)
	}
	if !job.Alerted && by.At.Sub(job.Since) < 2*idleAfter {
		return false, jobs.EnqueueAt(ctx, tx, by.At.Add(idleAfter), job)
	}
	if waiting {
		if _, err := memory.OpenHandoff(ctx, tx, by, memory.Handoff{Conversation: job.ID, Message: last.Guest, Reason: memory.AskedForPerson}); err != nil {
			return false, err
		}
	}
	return waiting, job.release(ctx, tx, by)
}

func (job Idle) release(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	if _, err := memory.Update(ctx, tx, job.Ref, (*memory.State).Interrupted); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE conversations SET staff_id = NULL, staff_active_at = NULL WHERE operator_id = $1 AND id = $2`, job.Operator, job.ID); err != nil {
		return fmt.Errorf("end a takeover: %w", err)
	}
	if err := audit.Record(ctx, tx, by, "conversation.returned", job.Holder(), "the takeover was idle"); err != nil {
		return err
	}
	return live.Publish(ctx, tx, memory.InboxTopic(job.Operator))
}
