package tool

import (
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

// maxOfferReminders is how often other talk leads back to an open offer. After that a yes no
// longer accepts it, and shows it again instead.
const maxOfferReminders = 3

// Conclude ends a reply that asked nothing by leading back to what was pending, so that the last
// question a guest reads is always the one that their yes would answer.
func (t *Turn) Conclude() {
	s := &t.State
	missed := slices.ContainsFunc(t.Reply.Actions, func(a memory.Action) bool { return a.Outcome == string(Missed) })
	if !missed {
		s.Misses = 0
	}
	switch q := s.Pending; {
	case q.Undelivered(): // This reply has asked it.
	case t.Reply.Urgent:
		s.Interrupted()
	case t.Finishing():
		t.askToFinish()
	case q.Kind == memory.AskOffer && t.OfferOpen() && q.Reminders < maxOfferReminders:
		t.remind()
		t.suggestAnswers()
	case leadsBack[q.Kind] && q.Reminders == 0:
		t.remind()
	case lapses(q, missed):
		s.Pending = memory.Question{}
	}
	t.Reply.Asks = s.Pending.Kind
}

// lapses reports whether a question is dropped after a reply that did not put it again. Missed says
// that the guest's message was not understood, and so may have been meant as the answer.
func lapses(q memory.Question, missed bool) bool {
	switch {
	case q.TakesYes(), q.Kind == memory.AskFault:
		return true
	case missed, q.Kind == memory.AskIdentity, q.Kind == memory.AskCode:
		return false
	default:
		return q.Kind == memory.AskTime || q.Then != ""
	}
}

// leadsBack holds the questions of a search, which are put once more after other talk.
var leadsBack = map[memory.QuestionKind]bool{memory.AskDates: true, memory.AskCheckOut: true, memory.AskParty: true, memory.AskPlace: true}

func (t *Turn) remind() {
	q := &t.State.Pending
	q.Reminders, q.Delivered = q.Reminders+1, 0
	t.tell(q.Prompt)
}

func (t *Turn) suggestAnswers() {
	yes, no := card.Answers(t.cardWords(), t.Request.Kind, t.Request.ID)
	t.Reply.Suggestions = []card.Button{yes, no}
}

// Deliver records that the pending question reaches the guest with the given version of the
// conversation. Only from then can a yes answer it, and an offer's 30 minutes start.
func (t *Turn) Deliver(ctx context.Context, version int) error {
	q := &t.State.Pending
	if !q.Undelivered() {
		return nil
	}
	q.Delivered = version
	if q.Kind != memory.AskOffer || t.Request.Status != request.Requested {
		return nil
	}
	if t.Request.Kind == request.Visit {
		return request.Advance(ctx, t.Tx, t.by(), &t.Request, request.Offered, t.why().Because(q.Prompt))
	}
	offer, err := booking.OfferOf(t.Request)
	if err != nil {
		return err
	}
	err = booking.Deliver(ctx, t.Tx, t.by(), &offer, t.why())
	t.Request = offer.Request
	return err
}
