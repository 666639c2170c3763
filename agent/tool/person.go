package tool

import (
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/inbox"
	"innkeep/agent/memory"
	"innkeep/issues/alerts"
	"innkeep/stays"
)

// AskPerson passes a matter to staff. It grants nothing.
type AskPerson struct {
	Reason memory.Reason `json:"reason,omitempty" jsonschema:"one of: person, early_check_in, late_checkout, discount, invoice, complaint, lost_item, arrival_notice, payment, other"`
}

// Run implements [Call].
func (c AskPerson) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if c.Reason.Label() == "" {
		c.Reason = memory.AskedForPerson
	}
	matter := inbox.Matter{Conversation: t.Conversation, Message: t.Message.ID, Reason: c.Reason, Home: t.Portfolio.Home(t.State.Topic)}
	s, hasStay := t.Focus()
	if hasStay {
		matter.Home, matter.Stay = t.HomeOf(s), &s.Reservation
	}
	receipt, opened, err := inbox.HandOff(ctx, t.Tx, t.by(), matter)
	if err != nil {
		return "", err
	}
	t.Reply.Urgent = true
	if !opened {
		t.sayOnce("person.already")
		return "already_passed", nil
	}
	t.announceHandoff(c.Reason, matter.Home, receipt)
	if t.State.Contact.Email == "" && (!hasStay || s.Email == "") && !t.OfferOpen() && !t.Finishing() && !t.hasSaid("person.ask_address") {
		t.ask(memory.Question{Kind: memory.AskReplyAddress}, "person.ask_address")
	}
	return "passed", nil
}

// announceHandoff says only what has happened, and when to expect a person.
func (t *Turn) announceHandoff(reason memory.Reason, home *stays.Property, receipt alerts.Receipt) {
	if home != nil && (reason == memory.EarlyCheckIn || reason == memory.LateCheckOut) {
		t.sayOnce("person.times", "Home", home.Name, "In", home.CheckInTime.String(), "Out", home.CheckOutTime.String())
	}
	if key := "person.reason." + string(reason); t.words().Has(key) {
		t.sayOnce(key)
	}
	switch {
	case !receipt.Reached:
		t.sayOnce("person.left")
	case receipt.Back.IsZero():
		t.sayOnce("person.told")
	default:
		t.sayOnce("person.told_back", "When", t.words().Time(receipt.Back))
	}
}

// sayOnce is Say for what one message may give cause for twice, such as asking for a discount and a cot.
func (t *Turn) sayOnce(key string, pairs ...any) {
	if !t.hasSaid(key, pairs...) {
		t.Say(key, pairs...)
	}
}

func (t *Turn) hasSaid(key string, pairs ...any) bool {
	text := t.words().T(key, pairs...)
	return slices.ContainsFunc(t.Reply.Cards, func(c card.Card) bool {
		note, ok := c.(card.Note)
		return ok && note.Body == text
	})
}

// ShowContact shows how to reach the operator.
type ShowContact struct{}

// Run implements [Call].
func (ShowContact) Run(_ context.Context, t *Turn) (Outcome, error) {
	operator := t.Portfolio.Operator
	var links []card.Link
	if operator.Phone != "" {
		links = append(links, card.PhoneLink(operator.Phone))
	}
	if operator.Email != "" {
		links = append(links, card.Link{Label: operator.Email, URL: "mailto:" + operator.Email})
	}
	if len(links) == 0 {
		return t.confirm(AskPerson{}, "person.no_contact"), nil
	}
	t.Show(card.Note{Body: t.words().T("person.contact", "Operator", operator.Name), Links: links})
	t.suggest(t.words().T("button.person"), AskPerson{})
	return Shown, nil
}

// showPhone gives a guest who cannot wait a number to tap.
func (t *Turn) showPhone() {
	if phone := t.Portfolio.Operator.Phone; phone != "" {
		t.Show(card.Note{Body: t.words().T("issue.call"), Tone: card.Warning, Links: []card.Link{card.PhoneLink(phone)}})
	}
}
