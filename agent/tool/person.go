package tool

import (
	"context"
	"fmt"

	"innkeep/agent/card"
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
	handoff := memory.Handoff{Conversation: t.Conversation.ID, Message: t.Message.ID, Reason: c.Reason}
	home, about := t.Portfolio.Home(t.State.Topic), "A visitor to the site needs a person."
	s, hasStay := t.Focus()
	if hasStay {
		home, handoff.ReservationID = t.HomeOf(s), &s.ID
		about = fmt.Sprintf("The guest of booking %s at %s (%s) needs a person.", s.Code, s.PropertyName, s.Nights)
	}
	alert := alerts.Alert{
		Subject: t.Conversation.Holder(), Level: alerts.Waiting, Title: "A guest is waiting: " + c.Reason.Label(), Body: about,
		Path: fmt.Sprint("/staff/inbox/", t.Conversation.ID),
	}
	if home != nil {
		handoff.PropertyID, alert.Property = &home.ID, home.ID
	}
	opened, err := memory.OpenHandoff(ctx, t.Tx, t.By(), handoff)
	if err != nil {
		return "", err
	}
	t.Reply.Urgent = true
	// A guest who asks again alerts again, if the last alert was acknowledged and then left.
	receipt, err := alerts.Raise(ctx, t.Tx, t.By(), alert)
	if err != nil {
		return "", err
	}
	if !opened {
		t.Say("person.already")
		return "already_passed", nil
	}
	t.announceHandoff(c.Reason, home, receipt)
	if t.State.Contact.Email == "" && (!hasStay || s.Email == "") && !t.OfferOpen() && !t.Finishing() {
		t.Ask(memory.Question{Kind: memory.AskReplyAddress}, "person.ask_address")
	}
	return "passed", nil
}

// announceHandoff says only what has happened, and when to expect a person.
func (t *Turn) announceHandoff(reason memory.Reason, home *stays.Property, receipt alerts.Receipt) {
	if home != nil && (reason == memory.EarlyCheckIn || reason == memory.LateCheckOut) {
		t.Say("person.times", "Home", home.Name, "In", home.CheckInTime.String(), "Out", home.CheckOutTime.String())
	}
	if key := "person.reason." + string(reason); t.Words().Has(key) {
		t.Say(key)
	}
	switch {
	case !receipt.Reached:
		t.Say("person.left")
	case receipt.Back.IsZero():
		t.Say("person.told")
	default:
		t.Say("person.told_back", "When", t.Words().Time(receipt.Back))
	}
}

// ShowContact shows how to reach the operator.
type ShowContact struct{}

// Run implements [Call].
func (ShowContact) Run(_ context.Context, t *Turn) (Outcome, error) {
	operator := t.Portfolio.Operator
	var links []card.Link
	if operator.Phone != "" {
		links = append(links, card.Link{Label: operator.Phone, URL: "tel:" + operator.Phone})
	}
	if operator.Email != "" {
		links = append(links, card.Link{Label: operator.Email, URL: "mailto:" + operator.Email})
	}
	if len(links) == 0 {
		return t.Confirm(AskPerson{}, "person.no_contact"), nil
	}
	t.Show(card.Note{Body: t.Words().T("person.contact", "Operator", operator.Name), Links: links})
	t.Suggest(t.Words().T("button.person"), AskPerson{})
	return Shown, nil
}
