package notify

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/inbox"
	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/internal/jobs/jobstest"
	"innkeep/internal/mail/mailtest"
	"innkeep/issues"
	"innkeep/issues/alerts"
	"innkeep/issues/issuestest"
	"innkeep/issues/visits"
	"innkeep/stays"
)

// staying returns the conversation of a guest who is in the home, and the id of a member of staff.
func staying(t *testing.T) (chat, stays.Reservation, int64) {
	d := newDesk(t)
	rui := issuestest.Hire(d.Inn, "Rui Costa")
	stay := d.Reserve(d.home, issuestest.ThisWeek)
	d.work()
	return d.chat(), stay, rui.ID
}

func (c chat) workUpkeep() {
	jobstest.Run(c.T, c.DB, c.Clock.Now(), worker(c.notifier.announceIssue))
	jobstest.Run(c.T, c.DB, c.Clock.Now(), worker(c.notifier.noticeVisit))
	jobstest.Run(c.T, c.DB, c.Clock.Now(), worker(c.notifier.callOffVisitor))
	jobstest.Run(c.T, c.DB, c.Clock.Now(), worker(c.notifier.checkTakeover))
	jobstest.Run(c.T, c.DB, c.Clock.Now(), worker(c.notifier.checkDraft))
	jobstest.Run(c.T, c.DB, c.Clock.Now(), worker(c.notifier.mailUnread))
}

func (c chat) expectHeard(text string, times int) {
	c.T.Helper()
	c.workUpkeep()
	messages, err := memory.Messages(c.T.Context(), c.DB, c.ref, memory.Window{Limit: 100})
	heard := 0
	for _, m := range messages {
		heard += strings.Count(m.Text, text)
	}
	if err != nil || heard != times {
		c.T.Fatalf("the guest heard %q %d times, want %d; %v", text, heard, times, err)
	}
}

func (c chat) expectAlerts(count int) {
	c.T.Helper()
	c.workUpkeep()
	if pressing, err := alerts.Pressing(c.T.Context(), c.DB, c.Operator.ID); err != nil || len(pressing) != count {
		c.T.Fatalf("want %d alerts, got %+v; %v", count, pressing, err)
	}
}

func TestResolvingTellsTheGuestOnce(t *testing.T) {
	c, _, _ := staying(t)
	c.say("The oven is broken")
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return issues.AddNote(t.Context(), tx, by, "ISS-1", "They broke it")
	})
	issuestest.Resolve(c.Inn, "ISS-1")
	issuestest.Amend(c.Inn, "ISS-1", func(t *issues.Triage) { t.Cost = 5000 })
	c.expectHeard("marked as resolved", 1)
	c.expectHeard("They broke it", 0)
	c.expectGuestMail("News of ISS-1 at Sea View")
}

func TestNewsDoesNotComeBetweenAnOfferAndItsYes(t *testing.T) {
	c, _, _ := staying(t)
	c.say("The oven is broken")
	c.say("Can someone come on Friday at 1pm?")
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return issues.SendUpdate(t.Context(), tx, by, "ISS-1", "The part is here")
	})
	c.expectHeard("The part is here", 0)
	c.say("Yes")
	c.Clock.Advance(time.Minute)
	c.expectHeard("The visit is booked", 1)
	c.expectHeard("The part is here", 1)
}

func TestOnlyTheVisitThatStandsIsRemindedOf(t *testing.T) {
	c, _, _ := staying(t)
	for _, text := range []string{"The oven is broken", "Can someone come on Friday at 1pm?", "Yes", "Can they come two hours later?", "Yes"} {
		c.say(text)
	}
	c.at("06-11 11:05")
	c.expectHeard("A reminder", 0)
	c.at("06-11 13:05")
	c.leaveUnanswered("Cancel the visit")
	c.expectHeard("A reminder", 0)
	c.say("No")
	c.at("06-11 13:10")
	c.expectHeard("A reminder of your visit: Fri 11 June, 15:00", 1)
	if mails := mailtest.Queued(t, c.DB); mails[len(mails)-1].Unsubscribe == "" {
		t.Error("the reminder has no opt-out")
	}
	var logged int
	if err := c.DB.Get(&logged, `SELECT count(*) FROM audit_log WHERE action = 'message.sent' AND detail = 'Reminder of a visit, by mail'`); logged != 1 {
		t.Errorf("the timeline has the reminder %d times; %v", logged, err)
	}
}

func TestAReminderWaitsWhileAPersonIsTalking(t *testing.T) {
	c, _, rui := staying(t)
	for _, text := range []string{"The oven is broken", "Can someone come on Friday at 1pm?", "Yes"} {
		c.say(text)
	}
	c.expectHeard("The visit is booked", 1)
	c.at("06-11 11:05")
	c.say("Thank you")
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return inbox.TakeOver(t.Context(), tx, by, c.ref, rui) })
	c.expectHeard("A reminder", 0)
	c.at("06-11 11:20")
	c.expectHeard("A reminder", 1)
}

func TestAskingAgainAfterAnAcknowledgementAlertsAgain(t *testing.T) {
	c, _, _ := staying(t)
	c.say("I want to talk to a person")
	c.say("I want to talk to a person")
	c.expectAlerts(1)
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return alerts.Settle(t.Context(), tx, by, c.ref.Holder()) })
	c.expectAlerts(0)
	c.say("I want to talk to a person")
	c.expectAlerts(1)
}

func TestAskingTheWayInMentionsABrokenLock(t *testing.T) {
	c, _, _ := staying(t)
	c.say("The lock on the front door is loose")
	c.say("What is the door code?")
	c.expectHeard("open report", 1)
}

func TestAServiceEndsWithItsStay(t *testing.T) {
	c, stay, _ := staying(t)
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return visits.SaveService(t.Context(), tx, by, &visits.Service{Name: "Cleaning", Minutes: 60, PriceMinor: 4500, Currency: "EUR", Offered: true})
	})
	c.say("I'd like to book a cleaning for Friday at 10am")
	c.say("Yes")
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.Move(t.Context(), tx, by, stay.ID, stays.Nights{CheckIn: stay.CheckIn, CheckOut: stay.CheckIn.AddDays(3)}, 2, nil)
		return err
	})
	c.work()
	if c.expectHeard("had to cancel your visit", 1); c.Reread(stay).ExtrasMinor != 0 {
		t.Error("the service is still charged")
	}
}

func TestAnIdleTakeoverAlertsThenReturnsToTheAgent(t *testing.T) {
	c, _, rui := staying(t)
	c.say("I want to talk to a person")
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return inbox.TakeOver(t.Context(), tx, by, c.ref, rui) })
	c.expectAlerts(0)
	c.Clock.Advance(16 * time.Minute)
	c.expectAlerts(1)
	c.expectHeard("nobody has been able to answer", 0)
	c.Clock.Advance(16 * time.Minute)
	c.expectHeard("nobody has been able to answer", 1)
	c.say("Thank you")
	c.expectHeard("welcome", 1)
}

func TestOnlyAnUnreadReplyIsMailedAndWithoutTheDoorCode(t *testing.T) {
	c, stay, rui := staying(t)
	c.say("Hello")
	reply := func(text string) {
		c.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return inbox.Reply(t.Context(), tx, by, c.ref, rui, text) })
		c.Clock.Advance(6 * time.Minute)
	}
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.SetDoorCode(t.Context(), tx, by, stay.ID, "270519")
		return err
	})
	reply("Welcome!")
	c.DB.MustExec(`UPDATE conversations SET read_upto = (SELECT max(id) FROM messages)`)
	reply("Try 270519.")
	reply("Does it work?")
	c.workUpkeep()
	text := c.expectGuestMail(c.Operator.Name + " has answered you")[0].Text
	if !strings.Contains(text, "Does it work?") || strings.Contains(text, "Welcome!") || strings.Contains(text, "270519") {
		t.Errorf("the mail says %q", text)
	}
}

func TestADraftLeftWaitingRaisesAnAlert(t *testing.T) {
	c, _, _ := staying(t)
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return inbox.SetDraftMode(t.Context(), tx, by, true) })
	c.say("Hello")
	c.expectAlerts(0)
	c.Clock.Advance(3 * time.Minute)
	c.expectAlerts(1)
}

func TestWhoeverNoLongerMakesAVisitIsTold(t *testing.T) {
	c, _, _ := staying(t)
	for _, text := range []string{"The oven is broken", "Can someone come on Friday at 1pm?", "Yes"} {
		c.say(text)
	}
	ana := issuestest.Hire(c.Inn, "Ana Sousa")
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		booked, err := visits.Live(t.Context(), tx, by.Operator, by.At, 0, 1)
		if err != nil {
			return err
		}
		start := booked[0].Start
		_, err = visits.Schedule(t.Context(), tx, by, "ISS-1", visits.Appointment{User: ana.ID, Start: start, Minutes: 60, Replaces: start.Unix()})
		return err
	})
	issuestest.Resolve(c.Inn, "ISS-1")
	c.workUpkeep()
	var calledOff []string
	for _, m := range mailtest.Queued(t, c.DB) {
		if strings.HasPrefix(m.Subject, "Visit cancelled") {
			calledOff = append(calledOff, m.To)
		}
	}
	if !slices.Equal(calledOff, []string{"rui@example.com", ana.Email}) {
		t.Errorf("called off: %v", calledOff)
	}
}
