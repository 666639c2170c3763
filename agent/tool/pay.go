package tool

import (
	"context"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/money"
	"innkeep/stays"
	"innkeep/stays/booking"
)

// ShowBalance shows what the records say of a stay's money. A guest's word changes none of it.
type ShowBalance struct {
	StayRef
	ClaimsPaid bool `json:"claims_paid,omitempty" jsonschema:"the guest says that they have paid"`
}

// Run implements [Call].
func (c ShowBalance) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if offer, unpaid := t.unpaidBooking(); unpaid && c.Stay == "" {
		t.askToPay(offer, "pay.not_yet")
		return Shown, nil
	}
	s, err := t.stayMeant(ctx, c.StayRef, t.Current, c)
	if s == nil {
		return Asked, err
	}
	owed := s.Balance()
	online, err := t.Desk.PaysOnline(ctx, t.Tx, t.Conversation.Operator)
	if err != nil {
		return "", err
	}
	t.Show(card.StayOf(s.Reservation, t.HomeOf(*s)))
	switch {
	case !s.BalanceKnown():
		return OfferPerson{Reason: memory.PaymentQuery}.Run(ctx, t)
	case owed.Minor > 0 && c.ClaimsPaid:
		t.confirm(AskPerson{Reason: memory.PaymentQuery}, "balance.not_on_record", "Amount", t.words().Money(owed))
	case owed.Minor > 0 && online:
		t.showPayLink("pay.balance", owed, t.Portfolio.Operator.SitePath()+"/stays/"+s.Code)
	case owed.Minor > 0:
		t.Say("balance.on_arrival", "Amount", t.words().Money(owed))
	case owed.Minor < 0:
		t.Say("balance.refund", "Amount", t.words().Money(owed.Abs()))
	case s.Source != stays.Direct:
		t.Say("balance.on_channel", "Channel", s.Source.Name())
	default:
		t.Say("balance.settled")
	}
	return Shown, nil
}

// askToPay leads to the page on which a verified booking is paid for. The key says how things stand.
func (t *Turn) askToPay(offer booking.Offer, key string) {
	t.State.Pending, t.Reply.Urgent = memory.Question{}, true
	t.showPayLink(key, offer.Terms.Quote.Total, t.Desk.CheckoutPath(t.Conversation.Operator, offer.ID))
}

func (t *Turn) showPayLink(key string, amount money.Amount, path string) {
	words := t.words()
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
