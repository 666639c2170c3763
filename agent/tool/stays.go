package tool

import (
	"context"
	"net/url"
	"strings"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/stays"
	"innkeep/stays/access"
)

// ShowStays shows the guest's own bookings.
type ShowStays struct{ StayRef }

const maxStaysShown = 5

// Run implements [Call].
func (c ShowStays) Run(ctx context.Context, t *Turn) (Outcome, error) {
	mention := t.Mention()
	if c.Stay != "" {
		mention = access.Mention{Code: strings.ToUpper(c.Stay)}
	}
	own := access.Focus(t.readable(), mention, "", t.Current)
	if len(own) == 0 {
		_, err := t.Stay(ctx, c.StayRef, t.Current, c)
		return Asked, err
	}
	t.State.Shopping = false
	if len(own) == 1 {
		t.State.Focused(own[0].Code, own[0].PropertyID)
	}
	for _, s := range own[:min(len(own), maxStaysShown)] {
		t.Show(card.StayOf(s.Reservation, t.HomeOf(s)))
	}
	if s := own[0]; len(own) == 1 && t.Current(s) {
		t.Suggest(t.Words().T("button.way_in"), ShowWayIn{})
		if s.Source == stays.Direct {
			t.Suggest(t.Words().T("button.change"), ChangeStay{StayRef: StayRef{s.Code}})
			t.Suggest(t.Words().T("button.cancel"), CancelStay{StayRef{s.Code}})
		}
	}
	return Shown, nil
}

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
	s, err := t.Stay(ctx, c.StayRef, t.Current, c)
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
		t.Confirm(AskPerson{Reason: memory.PaymentQuery}, "balance.not_on_record", "Amount", t.Words().Money(owed))
	case owed.Minor > 0 && online:
		t.showPayLink("pay.balance", owed, "/o/"+t.Portfolio.Operator.Slug+"/stays/"+s.Code)
	case owed.Minor > 0:
		t.Say("balance.on_arrival", "Amount", t.Words().Money(owed))
	case owed.Minor < 0:
		t.Say("balance.refund", "Amount", t.Words().Money(owed.Abs()))
	case s.Source != stays.Direct:
		t.Say("balance.on_channel", "Channel", s.Source.Name())
	default:
		t.Say("balance.settled")
	}
	return Shown, nil
}

// ShowAddress shows a guest their home's address. Anyone else learns its city.
type ShowAddress struct{ HomeRef }

// Run implements [Call].
func (c ShowAddress) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.Home(ctx, c.HomeRef, c)
	if home == nil {
		return Asked, err
	}
	switch _, booked := t.StayAt(home); {
	case !booked:
		t.Say("address.city", "Home", home.Name, "City", home.City)
	case home.Address == "":
		t.Confirm(AskPerson{Reason: memory.OtherRequest}, "address.missing")
	default:
		link := card.Link{Label: t.Words().T("address.map"), URL: "https://www.openstreetmap.org/search?query=" + url.QueryEscape(home.Address)}
		t.Show(card.Note{Body: home.Name + ": " + home.Address, Links: []card.Link{link}})
	}
	return Shown, nil
}

// ShowPolicy shows the terms of cancellation: those promised with the guest's stay, or else a home's.
type ShowPolicy struct{ HomeRef }

// Run implements [Call].
func (c ShowPolicy) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.HomeInView(ctx, c.HomeRef)
	switch {
	case err != nil:
		return "", err
	case home == nil && t.tellCommonPolicy():
		return Shown, nil
	case home == nil:
		return Asked, t.askWhichHome(ctx, c)
	}
	today := home.Today(t.Now)
	s, booked := t.StayAt(home)
	switch w := t.State.Wish; {
	case booked && !t.State.Shopping && s.Source != stays.Direct:
		t.Say("stay.on_channel", "Channel", s.Source.Name())
	case booked && !t.State.Shopping:
		t.tell(home.Name + ": " + card.Cancellation(t.cardWords(), s.Policy, s.CheckIn, today))
	case w.Complete() || home.LateCancelPercent == 0:
		t.tell(home.Name + ": " + card.Cancellation(t.cardWords(), home.Policy, w.CheckIn, today))
	default:
		t.Say("policy.days", "Home", home.Name, "Days", home.FreeCancelDays, "Percent", home.LateCancelPercent)
	}
	return Shown, nil
}
