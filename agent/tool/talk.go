package tool

import (
	"context"

	"innkeep/agent/memory"
)

// Talk answers what needs no record.
type Talk struct {
	Topic Topic `json:"topic"`
}

// Topic is a kind of talk. It is also a key in the catalogue.
type Topic string

// The topics.
const (
	Greeting     Topic = "greeting"
	Thanks       Topic = "thanks"
	Praise       Topic = "praise"
	Departure    Topic = "departure"
	NotBookedYet Topic = "not_booked_yet"
	Payment      Topic = "payment"
	Bye          Topic = "bye"
	Ack          Topic = "ack"
	Hesitation   Topic = "hesitation"
	Capabilities Topic = "capabilities"
	Bot          Topic = "bot"
	OffTopic     Topic = "off_topic"
	Foreign      Topic = "foreign" // the message is in a language that the built-in reader lacks
	Unclear      Topic = "unclear"
)

// missesBeforePerson is how many messages in a row may go amiss before a person is offered.
const missesBeforePerson = 2

// Run implements [Call].
func (c Talk) Run(ctx context.Context, t *Turn) (Outcome, error) {
	key := "talk." + string(c.Topic)
	if !t.words().Has(key) {
		return "", t.refuse("talk.stale_button")
	}
	switch {
	case c.Topic == Ack && leadsBack[t.State.Pending.Kind]:
		t.remind()
		return Asked, nil
	case c.Topic == Payment:
		return Told, t.explainPayment(ctx)
	}
	outcome := Told
	if c.Topic == Unclear || c.Topic == Foreign || c.Topic == OffTopic {
		outcome = Missed
		t.State.Misses++
		if t.State.Misses >= missesBeforePerson {
			t.confirm(AskPerson{}, "talk.offer_person")
			return outcome, nil
		}
	}
	t.Say(key, "Operator", t.Portfolio.Operator.Name)
	if outcome == Missed || c.Topic == Greeting || c.Topic == Capabilities || c.Topic == Bot {
		t.suggestStarts()
	}
	return outcome, nil
}

// Repeat puts the pending question again, for a guest who did not follow it or whose yes was not plain.
type Repeat struct {
	Unsure bool `json:"unsure,omitempty"` // the guest may have agreed
}

// Run implements [Call].
func (c Repeat) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if t.State.Pending.Prompt == "" {
		return Talk{Topic: Capabilities}.Run(ctx, t)
	}
	switch {
	case c.Unsure:
		t.Say("talk.plain_answer")
	case t.State.Pending.Kind == memory.AskContact:
		t.Say("talk.why_contact")
	default:
		t.Say("talk.again")
	}
	t.remind()
	if t.State.Pending.Kind == memory.AskOffer {
		t.suggestAnswers()
	} else {
		t.suggest(t.words().T("button.person"), AskPerson{})
	}
	return Asked, nil
}

// OfferPerson asks before staff are called, when the guest may not have meant that.
type OfferPerson struct {
	Reason memory.Reason `json:"reason,omitempty"`
}

// Run implements [Call].
func (c OfferPerson) Run(_ context.Context, t *Turn) (Outcome, error) {
	return t.confirm(AskPerson(c), "talk.for_the_team"), nil
}

func (t *Turn) suggestStarts() {
	if t.HasStay() {
		t.suggest(t.words().T("button.my_booking"), ShowStays{})
		t.suggest(t.words().T("button.way_in"), ShowWayIn{})
		t.suggest(t.words().T("button.report"), ReportIssue{})
	} else {
		t.suggest(t.words().T("button.browse"), BrowseHomes{})
		t.suggest(t.words().T("button.have_booking"), ShowStays{})
	}
	t.suggest(t.words().T("button.person"), AskPerson{})
}
