package agent

import (
	"context"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/agent/reader"
	"innkeep/agent/reader/consent"
	"innkeep/agent/reader/danger"
	"innkeep/agent/tool"
	"innkeep/stays/request"
)

// read decides who understands the message. Code takes what must never be guessed: a button, a yes or
// no, a proof of identity. The rest goes to the model, or to the built-in reader.
func (t *turn) read(ctx context.Context) (act, error) {
	// Safety comes before any reader, and even while a person has the conversation.
	if hazard := danger.Read(t.Message.Text); hazard != danger.None {
		t.Said, t.Reply.Reading = t.agent.reader.Values(&t.Facts), "code: an emergency"
		return t.do(tool.ReportEmergency{Hazard: hazard}), nil
	}
	if t.lane.StaffID != nil {
		return t.inSilence(), nil
	}
	if t.Message.Press != "" {
		return t.pressed(ctx), nil
	}
	t.Said = t.agent.reader.Values(&t.Facts)
	if !t.replayed() {
		if answer := t.answered(ctx); answer != nil {
			return answer, nil
		}
	}
	if t.agent.Model != nil && len(t.Message.Photos) == 0 && !reader.Confidential(&t.Facts) {
		answered, err := t.agent.Model.Converse(t.guest, &t.Turn, func(work func(context.Context) error) error { return t.step(ctx, work) })
		if err != nil {
			return nil, err
		}
		if answered || len(t.Reply.Cards) > 0 {
			return t.do(), nil
		}
	}
	if t.Finishing() && t.Said.Code != "" {
		t.refresh(ctx) // A right code books the nights.
	}
	reading := t.agent.reader.Read(&t.Facts, func(text string) []float32 { return t.Vector(ctx, text) })
	t.Reply.Reading = "built-in reader: " + reading.Why
	return t.do(reading.Calls...), nil
}

// inSilence is what the agent does while a person has the conversation: it files a report that was
// sent by form, and says nothing.
func (t *turn) inSilence() act {
	call, _ := tool.ParsePress(t.Message.Press)
	if report, ok := call.(tool.ReportIssue); !ok || !report.Sure {
		return nil
	}
	return func(ctx context.Context) error {
		err := t.Do(ctx, call)
		t.Reply, t.State.Pending = memory.Reply{Urgent: true}, memory.Question{}
		return err
	}
}

func (t *turn) do(calls ...tool.Call) act {
	return func(ctx context.Context) error { return t.Do(ctx, calls...) }
}

func (t *turn) say(key string) act {
	t.Say(key)
	return t.do()
}

// pressed acts on a button. A yes or no counts only for the offer whose id it carries.
func (t *turn) pressed(ctx context.Context) act {
	t.Reply.Reading = "code: a button"
	id, yes, isAnswer := card.ReadAnswer(t.Message.Press)
	switch {
	case isAnswer && (id != t.Request.ID || t.Request.Status != request.Offered):
		return t.say("offer.closed")
	case isAnswer:
		return t.decide(ctx, yes)
	}
	call, err := tool.ParsePress(t.Message.Press)
	if err != nil {
		return t.say("talk.stale_button")
	}
	return t.do(call)
}

// answered acts on a plain yes or no to the last question that the guest could see when they wrote it.
// It returns nil if the message is no such answer.
func (t *turn) answered(ctx context.Context) act {
	q := t.State.Pending
	if !q.TakesYes() || !q.Precedes(t.Message) {
		return nil
	}
	answer := consent.Read(t.Message.Text, t.State.Language, t.subjectOf(q))
	if answer == consent.Neither {
		return nil
	}
	t.Reply.Reading = "code: a plain " + answer.String()
	next := q.Else
	switch {
	case q.Kind == memory.AskOffer:
		return t.decide(ctx, answer == consent.Yes)
	case answer == consent.Yes:
		next = q.Then
	case next == "":
		next = tool.Press(tool.BareAnswer{})
	}
	return func(ctx context.Context) error { return t.Resume(ctx, next) }
}

// subjectOf returns the act that a guest may name in agreeing to a question.
func (t *turn) subjectOf(q memory.Question) consent.Act {
	then, _ := tool.ParsePress(q.Then)
	_, reports := then.(tool.ReportIssue)
	switch {
	case reports:
		return consent.Report
	case q.Kind != memory.AskOffer:
		return consent.Any
	case t.CallsVisitOff():
		return consent.Cancel
	default:
		return consent.Act(t.Request.Kind)
	}
}

func (t *turn) decide(ctx context.Context, yes bool) act {
	if !yes {
		return t.do(tool.DropRequest{})
	}
	t.refresh(ctx)
	return t.Accept
}

// refresh brings in channels' bookings before nights are taken. It may download, so no transaction is open.
func (t *turn) refresh(ctx context.Context) {
	if t.Request.Kind == request.Book || t.Request.Kind == request.Change {
		t.Stale = t.Desk.Refresh(ctx, t.Conversation.Operator, t.Request.PropertyID)
	}
}
