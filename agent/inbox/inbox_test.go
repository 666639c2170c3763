package inbox_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/agent/agenttest"
	"innkeep/agent/card"
	"innkeep/agent/inbox"
	"innkeep/agent/memory"
	"innkeep/agent/tool"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues/issuestest"
	"innkeep/stays"
	"innkeep/stays/request"
)

type office struct {
	*agenttest.Desk
	home *stays.Property
	rui  int64
}

func newOffice(t *testing.T) office {
	t.Parallel()
	desk := agenttest.New(t)
	return office{desk, desk.Home("Casa Azul"), issuestest.Hire(desk.Inn, "Rui Costa").ID}
}

func (o office) takeOver(g *agenttest.Guest) {
	o.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return inbox.TakeOver(o.T.Context(), tx, by, g.Ref, o.rui) })
}

func (o office) last(g *agenttest.Guest) memory.Message {
	messages, err := memory.Messages(o.T.Context(), o.DB, g.Ref, memory.Window{Limit: 1, Unsent: true})
	if err != nil {
		o.T.Fatal(err)
	}
	return messages[0]
}

func (o office) approve(g *agenttest.Guest, draft int64, edits map[int]string) error {
	return o.Agent.Approve(o.T.Context(), o.Stamp(), agent.Approval{Conversation: g.Ref, Draft: draft, User: o.rui, Edits: edits})
}

func (o office) draftMode() {
	o.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return inbox.SetDraftMode(o.T.Context(), tx, by, true) })
}

// slowModel lets something happen while it is thinking.
type slowModel struct{ meanwhile func() }

func (m slowModel) Converse(_ context.Context, t *tool.Turn, _ agent.Step) (bool, error) {
	m.meanwhile()
	t.Show(card.Prose{Body: "Too late."})
	return true, nil
}

func TestATakeoverInMidTurnSilencesTheAgent(t *testing.T) {
	o := newOffice(t)
	guest := o.Visitor()
	o.Agent.Model = slowModel{func() { o.takeOver(guest) }}
	if guest.Say("Hello"); guest.Reply.Text != "" || o.last(guest).Role != memory.Guest {
		t.Fatalf("the agent said %q", o.last(guest).Text)
	}
	guest.Say("There is a fire!").Hears("112")

	o.Agent.Model = nil
	handBack := func(seen int64) error {
		return o.Try(func(tx *sqlx.Tx, by audit.Stamp) error { return inbox.HandBack(t.Context(), tx, by, guest.Ref, seen) })
	}
	if err := handBack(0); problem.KindOf(err) != problem.KindConflict {
		t.Errorf("handing back unread messages gave %v", err)
	}
	if err := handBack(o.last(guest).ID); err != nil {
		t.Fatal(err)
	}
	guest.Say("Hello").Hears("automated assistant")
}

func TestThoseWhoNeedAPersonComeFirst(t *testing.T) {
	o := newOffice(t)
	waiting := o.Visitor().Say("I want to talk to a person")
	o.Clock.Advance(time.Minute)
	o.Visitor().Say("Hello")
	o.Visitor()
	rows, err := inbox.List(t.Context(), o.DB, o.Operator.ID, inbox.Filter{}, 0, 10)
	if err != nil || len(rows) != 2 || rows[0].ID != waiting.Ref.ID || rows[0].Reasons[0] != "person" || rows[1].NeedsPerson() {
		t.Errorf("%+v, %v", rows, err)
	}
}

const wish = "I'd like to book Casa Azul from 10 to 13 July for 2 people"

func TestADraftedOfferCountsOnlyOnceApproved(t *testing.T) {
	o := newOffice(t)
	o.draftMode()
	guest := o.Visitor().Say(wish)
	early := o.last(guest)
	if guest.Say("Yes"); guest.Reply.Text != "" || len(o.Calendar(o.home)) != 0 {
		t.Fatalf("a yes before approval gave %q and %v", guest.Reply.Text, o.Calendar(o.home))
	}
	if err := o.approve(guest, early.ID, nil); problem.KindOf(err) != problem.KindConflict {
		t.Errorf("approving a void draft gave %v", err)
	}

	draft := o.last(guest.Say(wish))
	edits := map[int]string{}
	for i := range draft.Reply.Cards {
		edits[i] = "It is €1. Shall we?"
	}
	if err := o.approve(guest, draft.ID, edits); err != nil {
		t.Fatal(err)
	}
	if sent := o.last(guest); sent.Status != memory.Sent || !strings.Contains(sent.Text, "Shall we?") || !strings.Contains(sent.Text, "€330.00") {
		t.Errorf("the guest got %q", sent.Text)
	}
	if guest.Say("Yes").Hears("holding"); guest.Request.Status != request.Accepted {
		t.Errorf("the request is %s", guest.Request.Status)
	}
}

func TestApprovalRevalidatesAndEmergenciesNeverWait(t *testing.T) {
	o := newOffice(t)
	o.draftMode()
	guest := o.Visitor().Say(wish)
	o.Edit(o.home, func(p *stays.Property) { p.NightlyRate *= 2 })
	if err := o.approve(guest, o.last(guest).ID, nil); problem.KindOf(err) != problem.KindConflict {
		t.Errorf("approving an old price gave %v", err)
	}
	guest.Say("I can smell gas").Hears("112")
	o.ByLink(o.Reserve(o.home, issuestest.ThisWeek)).Say("The oven is broken").Hears("ISS-2")
}
