package notify

import (
	"path"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/jobs/jobstest"
	"innkeep/stays"
)

const (
	seeYouSoon = "See you soon in Valencia"
	today      = "Today: your stay at Sea View"
)

func (d *desk) expectQueued(reminders int) {
	d.T.Helper()
	if queued := jobstest.Queued[reminder](d.T, d.DB); len(queued) != reminders {
		d.T.Fatalf("queued %+v, want %d", queued, reminders)
	}
}

func (d *desk) editPlan(edit func(*Plan) error) {
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return EditPlan(d.T.Context(), tx, by, edit) })
}

func TestAStaysRemindersAreEachSentOnceAtTheirTime(t *testing.T) {
	d := newDesk(t)
	r := d.confirmed()
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.SetDoorCode(t.Context(), tx, by, r.ID, "4711#")
		return err
	})
	for _, step := range [][3]string{
		{"07-07 09:59", "07-07 10:00", seeYouSoon}, {"07-10 08:59", "07-10 09:00", today}, {"07-12 17:59", "07-12 18:00", "Checking out of Sea View"},
	} {
		d.sweepAt(step[0])
		d.sweepAt(step[0])
		d.expectQueued(1)
		d.expectGuestMail()
		guest := d.chat()
		d.at(step[1])
		text := d.expectGuestMail(step[2])[0].Text
		if strings.Contains(text, "4711#") || !strings.Contains(text, "https://inn.example/s/") {
			t.Errorf("a reminder carries a link and no door code: %s", text)
		}
		if said := guest.last(); !strings.Contains(said, "Sea View") || strings.Contains(said, "Nora") || strings.Contains(said, "Calle") {
			t.Errorf("the chat was told %q", said)
		}
		d.sweepAt(step[1])
		d.expectGuestMail()
	}
}

func TestAReminderQueuedBeforeAChangeIsNotSent(t *testing.T) {
	d := newDesk(t)
	r := d.confirmed()
	d.sweepAt("07-07 09:30")
	d.expectQueued(1)
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.Move(t.Context(), tx, by, r.ID, july.Shift(7), 2, nil)
		return err
	})
	d.at("07-07 10:00")
	d.expectGuestMail("Your stay at Sea View has changed")

	d.sweepAt("07-14 10:00")
	if text := d.expectGuestMail(seeYouSoon)[0].Text; !strings.Contains(text, "17 July") {
		t.Errorf("the reminder has the old dates: %s", text)
	}
}

func TestAReminderOutlivesAChangeThatKeepsItsDay(t *testing.T) {
	d := newDesk(t)
	r := d.confirmed()
	d.sweepAt("07-07 09:30")
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.RecordPayment(t.Context(), tx, by, r.ID, r.Balance(), "", "")
		return err
	})
	d.at("07-07 10:00")
	if text := d.expectGuestMail(seeYouSoon)[0].Text; strings.Contains(text, "To pay") {
		t.Errorf("the reminder asks for money that was paid: %s", text)
	}
}

func TestAReminderBehindAnUnprocessedCancellationIsNotSent(t *testing.T) {
	d := newDesk(t)
	r := d.confirmed()
	d.sweepAt("07-07 09:55")
	d.expectQueued(1)
	guest := d.chat()
	guest.say("Please cancel my booking")
	guest.leaveUnanswered("yes")

	d.at("07-07 10:00")
	d.expectGuestMail()
	if status := d.Reread(r).Status; status != stays.Cancelled {
		t.Fatalf("the waiting yes left the stay %s", status)
	}
	d.sweepAt("07-07 10:45")
	d.expectGuestMail("Your stay at Sea View is cancelled")
	d.expectQueued(0)
}

func TestAReminderWaitsForAnOpenOffer(t *testing.T) {
	d := newDesk(t)
	d.confirmed()
	d.sweepAt("07-07 09:55")
	d.chat().say("Please cancel my booking")
	for _, when := range []string{"07-07 10:00", "07-07 10:20"} {
		d.at(when)
		d.expectGuestMail()
	}
	d.at("07-07 10:30")
	d.expectGuestMail(seeYouSoon)
}

func TestALateReminderKeepsQuietHoursAndGoesStale(t *testing.T) {
	d := newDesk(t)
	d.confirmed()
	d.sweepAt("07-09 23:00") // the server was down for days
	d.expectGuestMail()
	d.sweepAt("07-10 09:00")
	d.expectGuestMail(today)
}

func TestAStayEnteredLateGetsOnlyTheRemindersToCome(t *testing.T) {
	d := newDesk(t)
	d.at("07-09 12:00")
	d.Reserve(d.home, july, func(b *stays.Booking) { b.Source = "vrbo" })
	d.sweepAt("07-09 12:05")
	d.expectGuestMail()
	d.sweepAt("07-10 09:00")
	d.expectGuestMail(today)
}

func TestRemindersFollowThePlanAndTheGuestsLanguage(t *testing.T) {
	d := newDesk(t)
	d.confirmed(func(b *stays.Booking) { b.Language = "de" })
	d.sweepAt("07-07 09:30")
	d.editPlan(func(p *Plan) error {
		p.Timings[BeforeArrival] = Timing{On: true, DaysBefore: 2, At: 6 * 60}
		p.Timings[ArrivalDay] = Timing{}
		return p.Reword(BeforeArrival, "de", Wording{"Bald: {home}", "Ab {check_in_time}."})
	})
	for _, when := range []string{"07-07 10:00", "07-08 07:59"} {
		d.sweepAt(when)
		d.expectGuestMail()
	}
	d.at("07-08 08:00")
	if text := d.expectGuestMail("Bald: Sea View")[0].Text; !strings.Contains(text, "Guten Tag Nora Berg,\n\nAb 15:00.") {
		t.Errorf("the mail reads %s", text)
	}
	d.sweepAt("07-10 12:00")
	d.expectGuestMail()
}

func TestAnOptOutStopsRemindersButNotNews(t *testing.T) {
	d := newDesk(t)
	r := d.confirmed()
	d.sweepAt("07-07 10:00")
	subscription, err := FindSubscription(d.notifier.Codes, path.Base(d.expectGuestMail(seeYouSoon)[0].Unsubscribe))
	if err != nil {
		t.Fatal(err)
	}
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return subscription.Set(t.Context(), tx, by, false) })
	d.sweepAt("07-10 09:00")
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.Move(t.Context(), tx, by, r.ID, july, 3, nil)
		return err
	})
	d.expectGuestMail("Your stay at Sea View has changed")
}

func TestQuietHours(t *testing.T) {
	madrid, _ := clock.Zone("Europe/Madrid")
	night, siesta := QuietHours{21 * 60, 8 * 60}, QuietHours{14 * 60, 16 * 60}
	for _, c := range []struct {
		quiet    QuietHours
		at, want string
	}{
		{night, "03-27 20:59", "03-27 20:59"},
		{night, "03-27 21:00", "03-28 08:00"}, // the clocks go forward that night
		{night, "03-28 07:59", "03-28 08:00"},
		{night, "03-28 08:00", "03-28 08:00"},
		{siesta, "03-27 13:00", "03-27 13:00"},
		{siesta, "03-27 14:00", "03-27 16:00"},
		{siesta, "03-27 22:00", "03-27 22:00"},
		{QuietHours{}, "03-27 00:00", "03-27 00:00"},
	} {
		at, _ := time.ParseInLocation("2006-01-02 15:04", "2027-"+c.at, madrid)
		if got := c.quiet.release(at.UTC(), madrid).In(madrid).Format("01-02 15:04"); got != c.want {
			t.Errorf("%v releases %s at %s, want %s", c.quiet, c.at, got, c.want)
		}
	}
}
