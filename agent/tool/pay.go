package tool

import (
	"context"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/money"
	"innkeep/stays/booking"
)

// askToPay leads to the page on which a verified booking is paid for. The key says how things stand.
func (t *Turn) askToPay(offer booking.Offer, key string) {
	t.State.Pending, t.Reply.Urgent = memory.Question{}, true
	t.showPayLink(key, offer.Terms.Quote.Total, t.Desk.CheckoutPath(t.Conversation.Operator, offer.ID))
}

func (t *Turn) showPayLink(key string, amount money.Amount, path string) {
	words := t.Words()
	link := card.Link{Label: words.T("pay.link"), URL: t.BaseURL + path}
	t.Show(card.Note{Body: words.T(key, "Amount", words.Money(amount)), Links: []card.Link{link}})
}

// explainPayment says how this operator is paid.
func (t *Turn) explainPayment(ctx context.Context) error {
	online, err := t.Desk.PaysOnline(ctx, t.Tx, t.Conversation.Operator)
	if online {
		t.Say("talk.payment_online")
	} else {
		t.Say("talk.payment")
	}
	return err
}

// unpaidBooking returns the latest request, if it is a booking that lacks only its money.
func (t *Turn) unpaidBooking() (booking.Offer, bool) {
	if !(booking.Offer{Request: t.Request}).AwaitsPayment() {
		return booking.Offer{}, false
	}
	offer, err := booking.OfferOf(t.Request)
	return offer, err == nil
}
