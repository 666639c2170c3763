package tool

import (
	"cmp"
	"context"

	"innkeep/agent/memory"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/booking"
)

// GiveContact takes the name, address and phone number in the guest's message. It has no arguments,
// so a code is only ever mailed to an address that the guest typed.
type GiveContact struct{}

// Run implements [Call].
func (GiveContact) Run(ctx context.Context, t *Turn) (Outcome, error) {
	t.noteContact()
	if t.Finishing() {
		return Asked, t.sendBookingCode(ctx)
	}
	if t.State.Pending.Kind == memory.AskReplyAddress && t.Said.Email != "" {
		t.State.Pending = memory.Question{}
		t.Say("person.will_mail", "Email", t.State.Contact.Email)
	} else {
		t.Say("talk.noted")
	}
	return "noted", nil
}

func (t *Turn) noteContact() {
	known := t.State.Contact
	t.State.Contact = memory.Contact{Name: cmp.Or(t.Said.Name, known.Name), Email: cmp.Or(t.Said.Email, known.Email), Phone: cmp.Or(t.Said.Phone, known.Phone)}
}

// sendBookingCode mails the code that completes an accepted booking, or asks for what that still needs.
func (t *Turn) sendBookingCode(ctx context.Context) error {
	t.Reply.Urgent = true
	contact := t.State.Contact
	if contact.Name == "" || contact.Email == "" {
		t.askContact()
		return nil
	}
	offer, err := t.Desk.SendCode(ctx, t.Tx, t.by(), t.Request.ID, stays.Guest{Name: contact.Name, Email: contact.Email, Phone: contact.Phone})
	switch kind := problem.KindOf(err); {
	case kind == problem.KindInvalid:
		t.State.Contact = memory.Contact{}
		t.Say("book.bad_contact")
		t.askContact()
	case kind == problem.KindTooMany:
		t.confirm(AskPerson{Reason: memory.OtherRequest}, "code.too_many")
	case err != nil:
		return err
	default:
		t.Request = offer.Request
		t.askCode("", "book.code_sent", "Email", offer.Email)
	}
	return nil
}

func (t *Turn) askContact() {
	key := "book.ask_contact"
	if contact := t.State.Contact; contact.Name != "" {
		key = "book.ask_email"
	} else if contact.Email != "" {
		key = "book.ask_name"
	}
	t.ask(memory.Question{Kind: memory.AskContact}, key)
}

// askToFinish asks for whatever an accepted booking still needs.
func (t *Turn) askToFinish() {
	if t.Request.Email == "" {
		t.askContact()
	} else {
		t.askCode("", "book.ask_code", "Email", t.Request.Email)
	}
}

// askCode asks for a mailed code. Then is the press that a right one carries on with; a booking needs none.
func (t *Turn) askCode(then, key string, pairs ...any) Outcome {
	t.Reply.Urgent = true
	t.ask(memory.Question{Kind: memory.AskCode, Then: then}, key, pairs...)
	t.suggest(t.words().T("button.resend"), ResendCode{})
	return Asked
}

// askCodeAgain follows a code that failed in the way that outcome names.
func (t *Turn) askCodeAgain(outcome booking.Outcome, then string) {
	t.askCode(then, "code."+string(outcome))
}
