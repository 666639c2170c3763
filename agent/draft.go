package agent

import (
	"context"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/inbox"
	"innkeep/agent/memory"
	"innkeep/agent/tool"
	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/issues/visits"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

var (
	errDraftVoid  = problem.Conflict("the conversation has moved on since this draft was written, so it was not sent")
	errOfferStale = problem.Conflict("the price or the calendar has changed since this offer was drafted, so it was not sent; reply yourself")
)

// Approval is a person's go-ahead for a draft.
type Approval struct {
	Conversation memory.Ref
	Draft        int64
	User         int64
	Edits        map[int]string // of its prose, by the position of each card
}

// Approve sends a draft, unless the guest has written since or the offer in it no longer stands.
// Only now can a yes answer its question, and its offer's 30 minutes start.
func (a *Agent) Approve(ctx context.Context, by audit.Stamp, approval Approval) error {
	c, err := memory.Load(ctx, a.DB, approval.Conversation)
	if err != nil {
		return err
	}
	view, err := a.View(ctx, c)
	if err != nil {
		return err
	}
	t := &tool.Turn{Services: a.Services, Facts: view.Facts, Conversation: c.Ref}
	offers := c.State.Pending.Kind == memory.AskOffer && t.Request.Status == request.Requested
	if offers && t.Request.Kind != request.Visit {
		a.Desk.Refresh(ctx, c.Operator, t.Request.PropertyID) // If it fails, the guest's yes tries again.
	}
	return postgres.InTx(ctx, a.DB, func(tx *sqlx.Tx) error {
		draft, err := standingDraft(ctx, tx, c, approval.Draft)
		if err != nil {
			return err
		}
		t.Tx, t.Message.ID, t.Reply.Reading = tx, draft.Answers, draft.Reply.Reading+"; approved by a person"
		if offers {
			if err := revalidate(ctx, t); err != nil {
				return err
			}
		}
		if err := t.Deliver(ctx, c.Version+1); err != nil {
			return err
		}
		c.State = t.State
		if err := memory.Save(ctx, tx, &c); err != nil {
			return err
		}
		return inbox.Release(ctx, tx, by, c.Ref, draft, approval.User, approval.Edits)
	})
}

// standingDraft locks a conversation and returns its draft, if nothing has happened since c was read.
func standingDraft(ctx context.Context, tx *sqlx.Tx, c memory.Conversation, id int64) (memory.Message, error) {
	locked, err := memory.Lock(ctx, tx, c.Ref)
	if err != nil {
		return memory.Message{}, err
	}
	draft, err := memory.MessageByID(ctx, tx, c.Ref, id)
	if err != nil {
		return memory.Message{}, err
	}
	movedOn := locked.Version != c.Version || locked.Unanswered > 0
	if movedOn || draft.Status != memory.Draft || draft.Reply.Asks != c.State.Pending.Kind {
		return memory.Message{}, errDraftVoid
	}
	return draft, nil
}

// revalidate refuses a drafted offer that could not be made now.
func revalidate(ctx context.Context, t *tool.Turn) error {
	stands, err := offerStands(ctx, t)
	if _, refused := stays.ObstacleIn(err); refused || err == nil && !stands {
		return errOfferStale
	}
	return err
}

func offerStands(ctx context.Context, t *tool.Turn) (bool, error) {
	if t.Request.Kind == request.Visit {
		offer, err := visits.OfferOf(t.Request)
		if err != nil {
			return false, err
		}
		return visits.Stands(ctx, t.Tx, t.Conversation.Operator, offer, t.Now)
	}
	offer, err := booking.OfferOf(t.Request)
	if err != nil {
		return false, err
	}
	return booking.Stands(ctx, t.Tx, t.Conversation.Operator, offer, t.Now)
}
