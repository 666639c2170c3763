package tool

import (
	"context"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/passcode"
	"innkeep/internal/problem"
	"innkeep/stays/access"
	"innkeep/stays/booking"
)

// Identify starts the proof of who the guest is, from what their own message states.
type Identify struct{}

// Run implements [Call].
func (Identify) Run(ctx context.Context, t *Turn) (Outcome, error) {
	then := Call(ShowStays{})
	if q := t.State.Pending; q.Then != "" && (q.Kind == memory.AskIdentity || q.Kind == memory.AskCode) {
		var err error
		if then, err = ParsePress(q.Then); err != nil {
			return "", err
		}
	}
	return t.askIdentity(ctx, then, "identity.ask")
}

// askIdentity has the guest prove who they are, and then carries on with a call. Its words
// are the same whether or not what they give belongs to a booking.
func (t *Turn) askIdentity(ctx context.Context, then Call, key string) (Outcome, error) {
	t.Reply.Urgent = true
	t.noteContact()
	q, contact := memory.Question{Kind: memory.AskIdentity, Then: Press(then)}, t.State.Contact
	switch {
	case t.Said.Email != "":
		return t.sendStayCode(ctx, t.Said.Email, q.Then)
	case t.Said.Phone == "" && (t.Said.Name == "" || contact.Phone == ""):
		return t.ask(q, key), nil
	case contact.Name == "":
		return t.ask(q, "identity.ask_name"), nil
	}
	verdict, err := access.ProvePhone(ctx, t.Tx, t.by(), t.Conversation.Holder(), contact.Name, contact.Phone)
	switch {
	case err != nil:
		return "", err
	case verdict == passcode.Locked:
		return t.ask(q, "identity.locked"), nil
	case verdict != passcode.Right:
		return t.ask(q, "identity.no_match"), nil
	}
	if err := t.rereadStays(ctx); err != nil {
		return "", err
	}
	t.Say("identity.by_phone")
	t.State.Pending = memory.Question{}
	if _, onlyToSee := then.(ShowStays); onlyToSee {
		return "verified", nil
	}
	return "verified", t.Resume(ctx, q.Then)
}

func (t *Turn) sendStayCode(ctx context.Context, address, then string) (Outcome, error) {
	err := access.SendCode(ctx, t.Tx, t.by(), t.Desk.Codes, t.Conversation.Holder(), address, t.State.Language)
	switch kind := problem.KindOf(err); {
	case kind == problem.KindInvalid:
		return t.ask(memory.Question{Kind: memory.AskIdentity, Then: then}, "identity.bad_address"), nil
	case kind == problem.KindTooMany:
		return t.confirm(AskPerson{Reason: memory.OtherRequest}, "code.too_many"), nil
	case err != nil:
		return "", err
	}
	t.State.Proving = address
	return t.askCode(then, "identity.code_sent"), nil
}

// afterCode returns the press that a right code carries on with.
func (t *Turn) afterCode() string {
	if q := t.State.Pending; q.Kind == memory.AskCode && q.Then != "" {
		return q.Then
	}
	return Press(ShowStays{})
}

// TryCode tries the six digits in the guest's own message.
type TryCode struct{}

var codeFailures = map[passcode.Verdict]booking.Outcome{passcode.Wrong: booking.WrongCode, passcode.Locked: booking.CodeLocked, passcode.Expired: booking.CodeExpired}

// Run implements [Call].
func (TryCode) Run(ctx context.Context, t *Turn) (Outcome, error) {
	t.Reply.Urgent = true
	if t.Finishing() {
		return t.tryBookingCode(ctx)
	}
	if t.State.Proving == "" {
		return "", t.refuse("code.unexpected")
	}
	verdict, err := access.VerifyCode(ctx, t.Tx, t.by(), t.Desk.Codes, t.Conversation.Holder(), t.State.Proving, t.Said.Code)
	if err != nil {
		return "", err
	}
	if failure, failed := codeFailures[verdict]; failed {
		t.askCodeAgain(failure, t.afterCode())
		return Outcome(failure), nil
	}
	if err := t.rereadStays(ctx); err != nil {
		return "", err
	}
	t.State.Proving = ""
	t.Show(card.Note{Body: t.words().T("identity.verified"), Tone: card.Done})
	return "verified", t.Resume(ctx, t.afterCode())
}

func (t *Turn) tryBookingCode(ctx context.Context) (Outcome, error) {
	if t.Request.Email == "" {
		t.askContact()
		return Asked, nil
	}
	result, err := t.Desk.Verify(ctx, t.Tx, t.by(), t.Request.ID, t.Said.Code, t.consent())
	if err != nil {
		return "", err
	}
	if result.Offer.Verified {
		t.State.Pending = memory.Question{}
		if err := access.GrantEmail(ctx, t.Tx, t.by(), t.Conversation.Holder(), result.Offer.Email); err != nil {
			return "", err
		}
	}
	return Outcome(result.Outcome), t.tellResult(ctx, result)
}

// ResendCode mails a new code to the address that the guest last gave.
type ResendCode struct{}

// Run implements [Call].
func (ResendCode) Run(ctx context.Context, t *Turn) (Outcome, error) {
	switch {
	case t.Finishing():
		return Asked, t.sendBookingCode(ctx)
	case t.State.Proving != "":
		return t.sendStayCode(ctx, t.State.Proving, t.afterCode())
	default:
		return Identify{}.Run(ctx, t)
	}
}
