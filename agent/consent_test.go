package agent_test

import (
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"

	"innkeep/agent/agenttest"
	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/request"
	"innkeep/stays/staystest"
)

func day(of int) civil.Date { return civil.Date{Year: 2027, Month: time.July, Day: of} }

var threeNights = staystest.Nights("2027-07-10", "2027-07-13")

func TestAButtonAnswersOnlyItsOwnOffer(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	home := d.Home("Sea Loft")
	g := d.Visitor().Say("Sea Loft 10 to 13 July for 2")
	old := g.Request.ID
	other := d.Visitor().Say("Sea Loft 20 to 23 July for 2").Request.ID
	g.Say("make it 14 to 16 July")
	for _, id := range []int64{old, other} {
		if g.Press(card.YesTo(id)).Hears("no longer open"); len(d.Calendar(home)) != 0 {
			t.Fatalf("offer %d was accepted", id)
		}
	}
	if g.Press(card.YesTo(g.Request.ID)); strings.Join(d.Calendar(home), "") != "hold 2027-07-14 to 2027-07-16" {
		t.Errorf("the calendar is %v", d.Calendar(home))
	}
}

func TestAYesAfterSomeoneElseHasWrittenShowsTheOfferAgain(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	home := d.Home("Sea Loft")
	g := d.Visitor().Say("Sea Loft 10 to 13 July for 2")
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := memory.Post(t.Context(), tx, g.Ref, by.At, nil, func(i18n.Language) memory.Reply {
			return memory.Reply{Cards: card.Cards{card.Note{Body: "Is the shower working again?"}}}
		})
		return err
	})
	if g.Say("yes").Hears("Shall I book"); len(d.Calendar(home)) != 0 {
		t.Errorf("the calendar is %v", d.Calendar(home))
	}
}

func TestEachStepOfABookingHasItsEvidence(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	d.Home("Sea Loft")
	g := d.Visitor().Say("Sea Loft 10 to 13 July for 2").Hears("€330.00", "/checkout/").Say("yes").Say("nora@example.com").Say("Nora Berg")
	g.Say(d.MailedCode("nora@example.com")).Hears("booked")
	steps, err := request.Steps(t.Context(), d.DB, d.Operator.ID, g.Request.ID)
	if err != nil || len(steps) != 4 {
		t.Fatalf("got %+v, %v", steps, err)
	}
	for i, proof := range []string{"", "330.00", "the guest's message", g.State.Focus} {
		if s := steps[i]; s.Message == 0 || s.Reading == "" || !strings.Contains(s.Proof, proof) {
			t.Errorf("step %d is %+v", i, s)
		}
	}
	if len(g.Stays) != 1 || g.Stays[0].Name != "Nora Berg" {
		t.Errorf("the guest's stays are %+v", g.Stays)
	}
}

func TestAnAddressGetsTheSameAnswerWithOrWithoutABooking(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	r := d.Reserve(d.Home("Sea Loft"), threeNights)
	with, without := d.Visitor().Say("my email is "+r.Email), d.Visitor().Say("my email is nobody@example.com")
	if with.Reply.Text != without.Reply.Text || d.MailedCode(r.Email) == "" || d.MailedCode("nobody@example.com") != "" {
		t.Errorf("got %q and %q", with.Reply.Text, without.Reply.Text)
	}
}

func TestTheRightToChangeIsCheckedAtTheYes(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	r := d.Reserve(d.Home("Sea Loft"), threeNights)
	g := d.ByCode(r.Email)
	d.Clock.Advance(access.ChangeWindow - time.Minute)
	g.Say("cancel my booking")
	d.Clock.Advance(2 * time.Minute)
	if g.Say("yes").Hears("check that it’s you"); d.Reread(r).Status != stays.Confirmed {
		t.Fatal("the stay was cancelled after the window")
	}
	g.Say(r.Email).Say(d.MailedCode(r.Email)).Hears("Shall I cancel").Say("yes")
	if d.Reread(r).Status != stays.Cancelled {
		t.Error("the stay stands after a new code and a yes")
	}
}

func TestNameAndPhoneOnlyAskForAChange(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	r := d.Reserve(d.Home("Sea Loft"), threeNights, func(b *stays.Booking) { b.Phone = "+34600111222" })
	g := d.Visitor().Say("I want to cancel my booking").Say("Nora Berg, +34 600 111 222").Say("yes").Hears("to approve")
	if !g.Request.NeedsStaff || d.Reread(r).Status != stays.Confirmed {
		t.Errorf("the request is %+v", g.Request)
	}
}

func TestADoorCodeLeavesTheHistoryWithItsLink(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	r := d.Reserve(d.Home("Sea Loft"), staystest.Nights("2027-06-06", "2027-06-10"))
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.SetDoorCode(t.Context(), tx, by, r.ID, "5521#")
		return err
	})
	g := d.ByLink(r).Say("What is the door code?").Hears("5521#")
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return access.RevokeLinks(t.Context(), tx, by, r) })
	history, err := g.Say("hello").History(t.Context(), d.DB, memory.Window{Limit: 10})
	if err != nil || len(history) != 4 || strings.Contains(history[1].Text, "5521") {
		t.Errorf("got %+v, %v", history, err)
	}
}

func TestAGuestsOwnStayIsNotCalledTaken(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	r := d.Reserve(d.Home("Sea Loft"), threeNights)
	d.ByLink(r).Press(`search_homes {"place":"Valencia","check_in":"2027-07-10","check_out":"2027-07-13","guests":2}`).Hears("You already have Sea Loft", r.Code)
}

func TestWhenNothingIsFreeTheNearestDatesAre(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	d.Reserve(d.Home("Sea Loft"), staystest.Nights("2027-07-05", "2027-07-12"))
	g := d.Visitor().Say(july).Hears("taken", "12 July", "2 July")
	if g.Say("the first one"); g.State.Wish.CheckIn != day(12) || g.State.Options != 1 {
		t.Errorf("the state is %+v", g.State)
	}
}
