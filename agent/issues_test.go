package agent_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/agenttest"
	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/issues"
	"innkeep/issues/issuestest"
	"innkeep/issues/visits"
	"innkeep/knowledge/knowledgetest"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

// inHouse returns a desk with one member of staff, and a guest who is staying.
func inHouse(t *testing.T, edits ...func(*stays.Property)) (*agenttest.Desk, stays.Reservation, *agenttest.Guest) {
	t.Parallel()
	desk := agenttest.New(t)
	issuestest.Hire(desk.Inn, "Rui Costa")
	stay := desk.Reserve(desk.Home("Casa Azul", edits...), issuestest.ThisWeek)
	return desk, stay, desk.ByLink(stay)
}

func expectOutcome(t *testing.T, g *agenttest.Guest, want string) {
	t.Helper()
	if !slices.ContainsFunc(g.Reply.Reply.Actions, func(a memory.Action) bool { return a.Outcome == want }) {
		t.Fatalf("want %s, got %+v:\n%s", want, g.Reply.Reply.Actions, g.Reply.Text)
	}
}

func expectVisits(t *testing.T, desk *agenttest.Desk, want ...string) {
	t.Helper()
	live, err := visits.Live(t.Context(), desk.DB, desk.Operator.ID, desk.Clock.Now(), 0, 10)
	var got []string
	for _, v := range live {
		got = append(got, v.Start.Format("Mon 15:04"))
	}
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("the visits are %v, want %v; %v", got, want, err)
	}
}

func TestNewsSaysWhatChangedAndStillBrokenReopens(t *testing.T) {
	desk, _, guest := inHouse(t)
	expectOutcome(t, guest.Say("The oven is broken").Hears("ISS-1"), "created")
	guest.Say("Any news?").Hears("Nothing has changed on ISS-1")
	issuestest.Resolve(desk.Inn, "ISS-1")
	guest.Say("Any news?").Hears("ISS-1 has been marked as resolved")
	guest.Say("Any news?").Hears("Nothing has changed", "Status: Resolved")
	expectOutcome(t, guest.Say("It's still broken").Hears("reopened ISS-1"), "escalated")
	guest.Say("How does the oven work?").Hears("open report", "ISS-1")
}

func TestAVagueReportIsAskedAboutAndAStrangerIsAskedWhoTheyAre(t *testing.T) {
	desk, _, guest := inHouse(t)
	desk.Visitor().Say("The oven is broken").Hears("find your booking")
	guest.Say("Something is broken").Hears("What is wrong")
	expectOutcome(t, guest.Say("The piano").Hears("ISS-1"), "created")
}

func TestAnEmergencyGivesTheLocalNumberFirstToAnyone(t *testing.T) {
	desk, _, guest := inHouse(t, func(p *stays.Property) { p.Timezone = "Europe/London" })
	desk.Home("Casa Roja")
	if first, _ := guest.Say("There is a fire in the kitchen").Reply.Reply.Cards[0].(card.Emergency); first.Number != "999" {
		t.Errorf("the reply is %q", guest.Reply.Text)
	}
	stranger := desk.Visitor().Say("I can smell gas").Hears("112", "name of the home")
	stranger.Say("Casa Roja")
	open, err := issues.List(t.Context(), desk.DB, desk.Operator.ID, issues.Filter{Search: "gas"}, 0, 10)
	if err != nil || len(open) != 1 || open[0].PropertyName != "Casa Roja" || open[0].Urgency != issues.Emergency {
		t.Errorf("%+v, %v", open, err)
	}
}

func TestALockedOutGuestFirstSeesTheWayIn(t *testing.T) {
	desk, stay, guest := inHouse(t)
	desk.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.SetDoorCode(t.Context(), tx, by, stay.ID, "270519")
		return err
	})
	text := guest.Say("We are locked out").Hears("270519", "ISS-1").Reply.Text
	if strings.Index(text, "270519") > strings.Index(text, "ISS-1") || issuestest.Reread(desk.Inn, "ISS-1").Urgency != issues.Urgent {
		t.Errorf("the reply is %q", text)
	}
}

func TestAVisitIsChosenMovedAndCancelled(t *testing.T) {
	desk, _, guest := inHouse(t)
	guest.Say("The oven is broken").Say("Can someone come on Friday morning?").Hears("09:00", "11:00")
	guest.Say("Yes").Hears("Which of these times")
	guest.Say("The second one").Hears("11:00")
	expectVisits(t, desk)
	guest.Say("Yes")
	expectVisits(t, desk, "Fri 11:00")
	guest.Say("Can they come an hour earlier?").Say("No")
	expectVisits(t, desk, "Fri 11:00")
	guest.Say("Move the visit to Saturday").Say("Yes")
	expectVisits(t, desk, "Sat 11:00")
	guest.Say("Cancel the visit").Say("Yes, cancel it")
	expectVisits(t, desk)
}

func TestASlotTakenMeanwhileGetsTheNextOnes(t *testing.T) {
	desk, _, first := inHouse(t)
	second := desk.ByLink(desk.Reserve(desk.Home("Casa Roja"), issuestest.ThisWeek))
	for _, guest := range []*agenttest.Guest{first, second} {
		guest.Say("The oven is broken").Say("Can someone come on Friday at 1pm?")
	}
	first.Say("Yes")
	second.Say("Yes").Hears("just been taken", "12:00", "14:00").Say("14:00").Say("Yes")
	expectVisits(t, desk, "Fri 13:00", "Fri 14:00")
}

func TestAServiceIsOfferedWithItsPrice(t *testing.T) {
	desk, stay, guest := inHouse(t)
	for _, name := range []string{"Mid-stay clean", "Airport transfer"} {
		desk.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
			return visits.SaveService(t.Context(), tx, by, &visits.Service{Name: name, Minutes: 60, PriceMinor: 4500, Currency: "EUR", Offered: true})
		})
	}
	guest.Say("I'd like to book a cleaning for Wednesday at 10am").Hears("Mid-stay clean", "€45.00").Say("Yes")
	if expectVisits(t, desk, "Wed 10:00"); desk.Reread(stay).ExtrasMinor != 4500 {
		t.Errorf("the extras are %d", desk.Reread(stay).ExtrasMinor)
	}
}

func TestALaterGuestNeitherSeesNorChangesThisStaysVisit(t *testing.T) {
	desk, stay, guest := inHouse(t)
	guest.Say("The oven is broken").Say("Can someone come on Friday at 1pm?").Say("Yes")
	home, err := stays.PropertyByID(t.Context(), desk.DB, desk.Operator.ID, stay.PropertyID)
	if err != nil {
		t.Fatal(err)
	}
	later := desk.ByLink(desk.Reserve(home, staystest.Nights("2027-07-10", "2027-07-13")))
	for _, text := range []string{"The oven is broken", "When can someone come?", "Cancel the visit", "Yes"} {
		if strings.Contains(later.Say(text).Reply.Text, "13:00") {
			t.Errorf("%q was answered %q", text, later.Reply.Text)
		}
	}
	expectVisits(t, desk, "Fri 13:00")
}

func TestAFixComesWithTheFilingButAMereMentionDoesNot(t *testing.T) {
	desk, stay, guest := inHouse(t)
	knowledgetest.Write(desk.Inn, stay.PropertyID, "## Hot water\n\nIf there is no hot water, press the red button.\n\n## Before you leave\n\nStart the dishwasher.")
	guest.Say("There is no hot water").Hears("ISS-1", "red button")
	if text := guest.Say("The dishwasher is leaking").Hears("ISS-2").Reply.Text; strings.Contains(text, "Start the") {
		t.Errorf("the reply is %q", text)
	}
}
