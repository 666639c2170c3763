package tool

import (
	"context"
	"errors"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/issues/visits"
	"innkeep/stays/request"
)

func (t *Turn) offerVisit(ctx context.Context, ask visits.Ask) (Outcome, error) {
	ask.Holder, ask.Language = t.Conversation.Holder(), t.State.Language
	offer, err := visits.Propose(ctx, t.Tx, t.by(), ask, t.why())
	if errors.Is(err, visits.ErrGone) || errors.Is(err, visits.ErrTaken) {
		return "", t.refuse("visit.gone")
	} else if err != nil {
		return "", err
	}
	return Offered, t.presentVisit(ctx, offer)
}

// presentVisit shows an offer's terms and asks for a yes.
func (t *Turn) presentVisit(ctx context.Context, offer visits.Offer) error {
	terms := offer.Terms
	name, err := t.visitName(ctx, terms.Purpose, terms.Name)
	t.Show(card.Visit{
		Request: offer.ID, Name: name, Home: t.Portfolio.Home(offer.PropertyID).Name,
		Start: terms.Start, End: terms.End, Before: terms.Before, Price: terms.Price, Cancel: terms.Cancel,
	})
	prompt := t.words().T("visit.ask."+visitStep(terms), "When", t.words().Time(terms.Start))
	t.tell(prompt)
	t.Request, t.Reply.Suggestions = offer.Request, nil
	t.State.Visit = memory.Arrangement{Job: terms.Job, Around: terms.Start}
	t.State.Offered(offer.ID, prompt)
	return err
}

// visitStep names what an offer would do, as the catalogue's keys do.
func visitStep(terms visits.Terms) string {
	switch {
	case terms.Cancel:
		return "cancel"
	case terms.Visit != 0:
		return "move"
	default:
		return "book"
	}
}

// presentVisitAgain shows the open offer to a guest whose yes answered no question.
func (t *Turn) presentVisitAgain(ctx context.Context) (Outcome, error) {
	offer, err := visits.OfferOf(t.Request)
	if err != nil {
		return "", err
	}
	return Offered, t.presentVisit(ctx, offer)
}

// CallsVisitOff reports whether the latest request is to cancel a visit.
func (f *Facts) CallsVisitOff() bool {
	offer, err := visits.OfferOf(f.Request)
	return err == nil && offer.Terms.Cancel
}

func (t *Turn) acceptVisit(ctx context.Context) error {
	result, err := visits.Accept(ctx, t.Tx, t.by(), t.Request.ID, t.consent().Evidence)
	if err != nil {
		return err
	}
	terms := result.Offer.Terms
	t.Request = result.Offer.Request
	t.Reply.Actions = append(t.Reply.Actions, memory.Action{Tool: "accept", Outcome: string(result.Outcome)})
	switch result.Outcome {
	case visits.Done:
		t.Reply.Urgent = true
		return t.showVisit(ctx, result.Visit, "visit.done."+visitStep(terms))
	case visits.Reoffered:
		t.Say("offer.renewed")
		return t.presentVisit(ctx, result.Offer)
	case visits.Taken:
		t.Say("visit.taken")
		starts, _, err := visits.Slots(ctx, t.Tx, t.Conversation.Operator, terms.Job, visits.At(terms.Start), t.Now)
		if err != nil {
			return err
		}
		if len(starts) == 0 {
			return t.Do(ctx, AskPerson{Reason: memory.OtherRequest})
		}
		_, err = t.offerTimes(ctx, terms.Job, starts)
		return err
	case visits.Gone:
		t.Say("visit.gone")
	case visits.Closed:
		t.Say("offer.closed")
	}
	return nil
}

func (t *Turn) declineVisit(ctx context.Context) (Outcome, error) {
	t.Say("declined.visit")
	return Declined, request.Advance(ctx, t.Tx, t.by(), &t.Request, request.Declined, t.why())
}

// showVisit shows a visit under a message, and remembers that the guest knows of it.
func (t *Turn) showVisit(ctx context.Context, v visits.Visit, key string) error {
	name, err := t.visitName(ctx, v.Purpose, v.Title)
	if err != nil {
		return err
	}
	t.Show(card.Note{Body: t.words().T(key), Tone: card.Done})
	if !v.Cancelled {
		t.Show(card.Visit{Name: name, Home: v.PropertyName, Start: v.Start, End: v.End, Price: v.Price()})
		t.suggest(t.words().T("button.move_visit"), MoveVisit{Visit: v.ID})
		t.suggest(t.words().T("button.cancel_visit"), CancelVisit{v.ID})
	}
	standing, found, err := t.issueByID(ctx, v.Issue)
	if found {
		standing.LastUpdate = t.State.Knows(standing.ID).LastUpdate // staff's words are still to be told
		t.State.Told(standing)
	}
	return err
}

// visitName names a visit for the guest: by its service, or by their own view of its issue.
func (t *Turn) visitName(ctx context.Context, purpose visits.Purpose, service string) (string, error) {
	if purpose.Issue == 0 {
		return service, nil
	}
	standing, _, err := t.issueByID(ctx, purpose.Issue)
	return t.issueHeading(standing), err
}
