package tool

import (
	"context"
	"fmt"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

// Accept acts on the guest's own yes to the latest request. It is no tool, so nothing but code can call it.
func (t *Turn) Accept(ctx context.Context) error {
	t.State.Pending = memory.Question{}
	if t.Request.Kind == request.Visit {
		return t.acceptVisit(ctx)
	}
	result, err := t.Desk.Accept(ctx, t.Tx, t.by(), t.Request.ID, t.consent())
	if err != nil {
		return err
	}
	t.Reply.Actions = append(t.Reply.Actions, memory.Action{Tool: "accept", Outcome: string(result.Outcome)})
	return t.tellResult(ctx, result)
}

// consent names the yes by its message, so that the evidence holds no words that erasure must reach.
func (t *Turn) consent() booking.Consent {
	return booking.Consent{Evidence: t.why().Because(fmt.Sprint("the guest's message ", t.Message.ID)), Client: t.Message.Client, Stale: t.Stale}
}

// tellResult tells the guest where a step of a booking, change or cancellation left things.
func (t *Turn) tellResult(ctx context.Context, result booking.Result) error {
	offer := result.Offer
	t.Request = offer.Request
	switch result.Outcome {
	case booking.Held:
		t.Reply.Urgent = true
		t.Say("book.held", "Minutes", int(stays.HoldLasts.Minutes()))
		return t.sendBookingCode(ctx)
	case booking.Done:
		return t.tellDone(ctx, offer.Kind, result.Reservation)
	case booking.Reoffered:
		t.Say("offer.renewed")
		t.present(offer)
	case booking.Refused:
		if offer.Kind == request.Book {
			return t.offerInstead(ctx, t.Portfolio.Home(offer.PropertyID), result.Obstacle)
		}
		t.Say("stay.unchanged", "Why", card.Obstacle(t.cardWords(), result.Obstacle))
	case booking.AwaitingStaff:
		t.Reply.Urgent = true
		t.Say("offer.awaiting_staff." + string(offer.Kind))
		if t.Finishing() {
			return t.sendBookingCode(ctx)
		}
	case booking.AwaitingPayment:
		t.askToPay(offer, "pay.to_book")
	case booking.Unproven:
		_, err := t.askIdentity(ctx, BareAnswer{Yes: true}, "identity.to_change")
		return err
	case booking.Capped:
		t.confirm(AskPerson{Reason: memory.OtherRequest}, "book.capped")
	case booking.WrongCode, booking.CodeLocked, booking.CodeExpired:
		t.askCodeAgain(result.Outcome, "")
	case booking.Closed:
		t.Say("offer.closed")
	}
	return nil
}

func (t *Turn) tellDone(ctx context.Context, kind request.Kind, r stays.Reservation) error {
	t.State.Pending, t.Reply.Urgent = memory.Question{}, true
	t.State.Focused(r.Code, r.PropertyID)
	t.Show(card.Note{Body: t.words().T("done." + string(kind)), Tone: card.Done}, card.StayOf(r, t.Portfolio.Home(r.PropertyID)))
	return t.rereadStays(ctx)
}

// DropRequest is the guest's no to what they were offered, or to a booking that they have not finished.
type DropRequest struct{}

// Run implements [Call].
func (DropRequest) Run(ctx context.Context, t *Turn) (Outcome, error) {
	t.State.Pending = memory.Question{}
	if _, unpaid := t.unpaidBooking(); t.Request.Status != request.Offered && !t.Finishing() && !unpaid {
		t.Say("offer.closed")
		return Refused, nil
	}
	if t.Request.Kind == request.Visit {
		return t.declineVisit(ctx)
	}
	if err := booking.Decline(ctx, t.Tx, t.by(), t.Request.ID, t.why()); err != nil {
		return "", err
	}
	t.Say("declined." + string(t.Request.Kind))
	if t.Request.Kind == request.Book {
		t.State.Wish.Home, t.State.Topic = 0, 0
		t.suggest(t.words().T("button.other_homes"), ShowMore{})
	}
	return Declined, t.rereadRequest(ctx)
}

// BareAnswer takes a yes or a no that answers no question. It never accepts anything.
type BareAnswer struct {
	Yes bool `json:"yes,omitempty"`
}

// Run implements [Call].
func (c BareAnswer) Run(ctx context.Context, t *Turn) (Outcome, error) {
	q := t.State.Pending
	switch {
	case !c.Yes && t.Finishing():
		return DropRequest{}.Run(ctx, t)
	case !c.Yes:
		t.State.Pending = memory.Question{}
		t.Say("talk.no")
	case t.Finishing():
		t.askToFinish()
	case t.OfferOpen() && t.Request.Kind == request.Visit:
		return t.presentVisitAgain(ctx)
	case t.OfferOpen():
		offer, err := booking.OfferOf(t.Request)
		if err != nil {
			return "", err
		}
		return t.present(offer), nil
	case q.Kind == memory.AskOption:
		return Asked, t.askWhichHome(ctx, PickOption{})
	case q.Prompt != "" && q.Kind != memory.AskOffer:
		t.remind()
	default:
		t.Say("talk.ack")
	}
	return Told, nil
}
