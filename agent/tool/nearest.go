package tool

import (
	"context"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/searches"
	"innkeep/stays"
)

// explainNone says why none of some homes can be had, and offers the closest that can.
func (t *Turn) explainNone(ctx context.Context, homes []*stays.Property) (Outcome, error) {
	q := t.query()
	obstacle := searches.WhyNone(homes, q, t.Now)
	t.Say("search.none", "Trip", card.Trip{Nights: q.Nights, Guests: q.Guests}.Summary(t.cardWords()))
	t.tell(card.Obstacle(t.cardWords(), obstacle))
	return NoneFree, t.offerNearest(ctx, homes, obstacle)
}

func (t *Turn) offerNearest(ctx context.Context, homes []*stays.Property, obstacle stays.Obstacle) error {
	nearest, err := searches.Alternatives(ctx, t.Tx, t.Conversation.Operator, homes, t.query(), obstacle, t.Now)
	if err != nil {
		return err
	}
	buttons := make([]card.Button, len(nearest))
	for i, nights := range nearest {
		buttons[i] = card.Button{Label: t.words().Range(nights.CheckIn, nights.CheckOut), Press: Press(ReviseWish{Wish: t.State.Wish.On(nights)})}
	}
	switch len(nearest) {
	case 0:
		t.ask(memory.Question{Kind: memory.AskDates}, "ask.other_dates")
	case 1:
		t.confirm(ReviseWish{Wish: t.State.Wish.On(nearest[0])}, "ask.nearest_one", "Dates", buttons[0].Label)
	default:
		t.askOneOf("ask.nearest", buttons)
	}
	return nil
}
