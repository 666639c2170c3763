package tool

import (
	"cmp"
	"context"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/agent/reader/values"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

// ChangeStay offers other nights or another party for a stay. With no change given, it asks for one.
type ChangeStay struct {
	StayRef
	Trip
	Nights       int  `json:"nights,omitempty"         jsonschema:"the new length of the stay"`
	KeepLength   bool `json:"keep_length,omitempty"    jsonschema:"a new check_in takes the check_out with it"`
	MoveCheckIn  int  `json:"move_check_in,omitempty"  jsonschema:"days later, or earlier if negative"`
	MoveCheckOut int  `json:"move_check_out,omitempty" jsonschema:"days later, or earlier if negative"`
	MoreGuests   int  `json:"more_guests,omitempty"    jsonschema:"how many more are coming, or fewer if negative"`

	About Aspect `json:"about,omitempty" jsonschema:"what to ask for if no change is given: extend, party, or leave out for dates"`
}

// Aspect is the part of a stay that a guest wants to change, before they have said how.
type Aspect string

// The aspects of a stay. The zero Aspect is its dates.
const (
	AboutExtend Aspect = "extend"
	AboutParty  Aspect = "party"
)

// ChangeOf returns the change that some dates and a party state.
func ChangeOf(dates values.Dates, party values.Party) ChangeStay {
	return ChangeStay{
		Trip:   Trip{dates.CheckIn, dates.CheckOut, party.Guests},
		Nights: dates.Nights, KeepLength: dates.KeepLength, MoveCheckIn: dates.Shift.CheckIn, MoveCheckOut: dates.Shift.CheckOut, MoreGuests: party.Change,
	}
}

// Run implements [Call].
func (c ChangeStay) Run(ctx context.Context, t *Turn) (Outcome, error) {
	s, outcome, err := t.stayToAlter(ctx, c.StayRef, t.Current, c)
	if s == nil {
		return outcome, err
	}
	dates := values.Dates{CheckIn: c.CheckIn, CheckOut: c.CheckOut, Nights: c.Nights, KeepLength: c.KeepLength, Shift: values.Shift{CheckIn: c.MoveCheckIn, CheckOut: c.MoveCheckOut}}
	party := values.Party{Guests: c.Guests, Change: c.MoreGuests}
	nights, guests := t.changeUnderDiscussion(*s)
	if dates.Stated() {
		moved := dates.Apply(values.Stay{CheckIn: s.CheckIn, CheckOut: s.CheckOut})
		nights = stays.Nights{CheckIn: cmp.Or(moved.CheckIn, s.CheckIn), CheckOut: cmp.Or(moved.CheckOut, s.CheckOut)}
	}
	if party.Stated() {
		guests = party.Apply(s.Guests)
	}
	stated, same := dates.Stated() || party.Stated(), nights == s.Nights && guests == s.Guests
	if !stated || same || guests < 1 {
		return t.askChange(ctx, *s, c.About)
	}
	return t.offerAlteration(ctx, *s, booking.Ask{Kind: request.Change, Nights: nights, Guests: guests})
}

// changeUnderDiscussion returns what an open offer would make of a stay, so that "and we are three" adds to it.
func (t *Turn) changeUnderDiscussion(s access.Stay) (stays.Nights, int) {
	if t.OfferOpen() && t.Request.Kind == request.Change && *t.Request.ReservationID == s.ID {
		if offer, err := booking.OfferOf(t.Request); err == nil {
			return offer.Terms.Nights, offer.Terms.Guests
		}
	}
	return s.Nights, s.Guests
}

func (t *Turn) askChange(ctx context.Context, s access.Stay, about Aspect) (Outcome, error) {
	if err := t.withdraw(ctx, "the guest asked for something else"); err != nil {
		return "", err
	}
	t.Say("change.now", "Home", s.PropertyName, "Trip", card.Trip{Nights: s.Nights, Guests: s.Guests}.Summary(t.cardWords()))
	switch about {
	case AboutExtend:
		t.ask(memory.Question{Kind: memory.AskExtra}, "change.ask_extra")
		for count := 1; count <= 3; count++ {
			t.suggest("+ "+t.cardWords().N("nights", count), ChangeStay{StayRef: StayRef{s.Code}, MoveCheckOut: count})
		}
		return Asked, nil
	case AboutParty:
		return t.ask(memory.Question{Kind: memory.AskNewParty}, "change.ask_party"), nil
	default:
		return t.ask(memory.Question{Kind: memory.AskChange}, "change.ask_dates"), nil
	}
}

// CancelStay offers to cancel a stay.
type CancelStay struct{ StayRef }

// Run implements [Call].
func (c CancelStay) Run(ctx context.Context, t *Turn) (Outcome, error) {
	notBegun := func(s access.Stay) bool { return t.Current(s) && t.Now.Before(s.Arrival(t.HomeOf(s))) }
	s, outcome, err := t.stayToAlter(ctx, c.StayRef, notBegun, c)
	if s == nil {
		return outcome, err
	}
	return t.offerAlteration(ctx, *s, booking.Ask{Kind: request.Cancel})
}

// stayToAlter returns the stay that the guest means, if it can be altered here and they may ask for that.
// Otherwise it tells or asks them, and returns nil.
func (t *Turn) stayToAlter(ctx context.Context, ref StayRef, fits func(access.Stay) bool, then Call) (*access.Stay, Outcome, error) {
	s, err := t.stayAmong(ctx, t.Stays, ref, fits, then)
	if s == nil {
		return nil, Asked, err
	}
	if obstacle, refused := stays.ObstacleIn(s.MayBeAltered(t.HomeOf(*s).Today(t.Now))); refused {
		t.refuseAlteration(*s, obstacle)
		return nil, Refused, nil
	}
	if !s.MayChange && !s.MayAsk {
		outcome, err := t.askIdentity(ctx, then, "identity.to_change")
		return nil, outcome, err
	}
	return s, "", nil
}

func (t *Turn) offerAlteration(ctx context.Context, s access.Stay, ask booking.Ask) (Outcome, error) {
	if err := t.withdraw(ctx, "the guest asked for something else"); err != nil {
		return "", err
	}
	ask.Holder, ask.Language, ask.PropertyID, ask.Reservation = t.Conversation.Holder(), t.State.Language, s.PropertyID, &s.ID
	offer, err := booking.Propose(ctx, t.Tx, t.by(), ask, t.why())
	if obstacle, refused := stays.ObstacleIn(err); refused {
		t.refuseAlteration(s, obstacle)
		return Refused, nil
	} else if err != nil {
		return "", err
	}
	return t.present(offer), nil
}

func (t *Turn) refuseAlteration(s access.Stay, obstacle stays.Obstacle) {
	if obstacle.Kind == stays.OnChannel {
		t.Say("stay.on_channel", "Channel", s.Source.Name())
		return
	}
	t.Say("stay.unchanged", "Why", card.Obstacle(t.cardWords(), obstacle))
	if t.Current(s) {
		t.ask(memory.Question{Kind: memory.AskChange}, "change.ask_again")
		t.suggest(t.words().T("button.person"), AskPerson{Reason: memory.OtherRequest})
	}
}

// MoveOrAdd asks a guest who has a stay what they mean by bare new dates.
type MoveOrAdd struct {
	Move ChangeStay  `json:"move"`
	Add  memory.Wish `json:"add"`
}

// Run implements [Call].
func (c MoveOrAdd) Run(_ context.Context, t *Turn) (Outcome, error) {
	add := ReviseWish{Wish: c.Add}
	t.ask(memory.Question{Kind: memory.AskMoveOrAdd, Then: Press(c.Move), Else: Press(add)}, "change.move_or_add")
	t.suggest(t.words().T("button.move"), c.Move)
	t.suggest(t.words().T("button.add"), add)
	return Asked, nil
}
