package tool

import (
	"context"

	"cloud.google.com/go/civil"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/searches"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

// PickOption asks for an offer on one home. An option keeps the dates and party of its search.
type PickOption struct {
	HomeRef
	Trip
}

// Run implements [Call].
func (c PickOption) Run(ctx context.Context, t *Turn) (Outcome, error) {
	pointed, err := t.pointedAt(ctx, c.HomeRef)
	if err != nil {
		return "", err
	}
	w := t.State.Wish
	if pointed.search.Number != 0 {
		w = t.wishOf(pointed.search)
		t.State.ShowedSearch(pointed.search.Number, len(pointed.search.Shown))
		if said := t.Said.Dates; said.CheckIn == w.CheckIn && said.CheckOut.IsZero() && said.Nights == 0 {
			c.CheckIn, c.CheckOut = civil.Date{}, civil.Date{} // The day only said which search.
		}
	}
	home := pointed.home
	if home == nil {
		home = t.Portfolio.Home(t.State.Topic)
	}
	if home == nil || !home.Listed {
		if t.ListShown() {
			return Asked, t.askWhichHome(ctx, PickOption{Trip: c.Trip})
		}
		return t.pursue(ctx, c.over(w))
	}
	w = c.over(w).At(home)
	asQuoted := pointed.search.Number != 0 && w.Nights == pointed.search.Nights && w.Guests == pointed.search.Guests
	if asQuoted && pointed.option.Quote.Total != home.Quote(w.Nights, w.Guests).Total {
		t.Say("offer.price_changed")
	}
	return t.pursue(ctx, w)
}

// offerHome offers the guest's wish at one home, or says why not and shows what comes closest.
func (t *Turn) offerHome(ctx context.Context, home *stays.Property) (Outcome, error) {
	w := t.State.Wish
	if t.Finishing() {
		return "unchanged", nil // Another wish would have withdrawn it.
	}
	offer, err := booking.Propose(ctx, t.Tx, t.by(), booking.Ask{
		Holder: t.Conversation.Holder(), Language: t.State.Language, Kind: request.Book, PropertyID: home.ID, Nights: w.Nights, Guests: w.Guests,
	}, t.why())
	if obstacle, refused := stays.ObstacleIn(err); refused {
		return Refused, t.offerInstead(ctx, home, obstacle)
	} else if err != nil {
		return "", err
	}
	return t.present(offer), nil
}

// offerInstead follows a home that cannot be had with the others that can, or else with its nearest dates.
func (t *Turn) offerInstead(ctx context.Context, home *stays.Property, obstacle stays.Obstacle) error {
	q, only := t.query(), []*stays.Property{home}
	others, err := searches.Available(ctx, t.Tx, t.Conversation.Operator, t.homesIn(home.City), q, t.Now)
	if err != nil {
		return err
	}
	// A guest's own stay is not called an obstacle. It is mentioned here, or else by the search below.
	s, booked := t.stayAt(home)
	own := booked && s.Overlaps(q.Nights)
	if obstacle.Kind == stays.Taken && len(others) == 0 {
		mentioned := t.mentionOwnStays(only, q.Nights)
		own = own || mentioned
	}
	if !own {
		t.Say("offer.not_possible", "Home", home.Name, "Why", card.Obstacle(t.cardWords(), obstacle))
	}
	if len(others) == 0 || obstacle.Kind == stays.TooShort {
		return t.offerNearest(ctx, only, obstacle)
	}
	t.State.Wish.Home = 0
	_, err = t.search(ctx)
	return err
}

// present shows an offer's terms and asks for a yes.
func (t *Turn) present(offer booking.Offer) Outcome {
	home := t.Portfolio.Home(offer.PropertyID)
	t.Show(card.Offer{Request: offer.ID, Kind: offer.Kind, Home: card.HomeOf(home), Terms: offer.Terms, Today: home.Today(t.Now)})
	t.Say("offer.ask." + string(offer.Kind))
	t.Request, t.Reply.Suggestions = offer.Request, nil
	t.State.Offered(offer.ID, t.words().T("offer.again."+string(offer.Kind),
		"Home", home.Name, "Dates", t.words().Range(offer.Terms.CheckIn, offer.Terms.CheckOut)))
	return Offered
}

// withdraw supersedes whatever the guest has been offered, or has accepted and not finished.
func (t *Turn) withdraw(ctx context.Context, reason string) error {
	withdraw := request.Withdraw
	switch {
	case t.Finishing():
		withdraw = booking.Abandon
	case t.Request.Status != request.Requested && t.Request.Status != request.Offered:
		return nil
	}
	if err := withdraw(ctx, t.Tx, t.by(), t.Conversation.Holder(), t.why().Because(reason)); err != nil {
		return err
	}
	t.State.Pending = memory.Question{}
	return t.rereadRequest(ctx)
}

func (t *Turn) rereadRequest(ctx context.Context) (err error) {
	t.Request, err = request.Get(ctx, t.Tx, t.Conversation.Operator, t.Request.ID)
	return err
}
