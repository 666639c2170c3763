package notify

import (
	"errors"
	"slices"
	"strings"
	"testing"

	ics "github.com/arran4/golang-ical"
	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/mail"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

func (d *desk) hire(role accounts.Role, address string) (user accounts.User) {
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		user, err = accounts.AddUser(d.T.Context(), tx, by, accounts.User{Name: "Marta", Email: address, Role: role})
		return err
	})
	return user
}

func expectRecipients(t *testing.T, mails []mail.Message, want ...string) {
	t.Helper()
	if !slices.EqualFunc(mails, want, func(m mail.Message, to string) bool { return m.To == to }) {
		t.Fatalf("mailed %+v, want one each to %v", mails, want)
	}
}

func TestABookingIsConfirmedOnceAndManagersAreTold(t *testing.T) {
	d := newDesk(t)
	d.hire(accounts.Manager, "manager@example.com")
	d.hire(accounts.Staff, "staff@example.com")
	r := d.Reserve(d.home, july)
	d.Reserve(d.home, july.Shift(7), func(b *stays.Booking) { b.Source = "airbnb" })
	d.Reserve(d.home, july.Shift(-90))
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error { // as if the job ran twice
		return jobs.Enqueue(t.Context(), tx, stays.ReservationChanged{Operator: by.Operator, Reservation: r.ID, Version: 1, Change: stays.ChangeBooked})
	})

	mails := d.work()
	expectRecipients(t, mails, "manager@example.com", guestAddress)
	for _, want := range []string{r.Code, "€330.00", "Calle del Mar 4", "https://inn.example/s/"} {
		if !strings.Contains(mails[1].Text, want) {
			t.Errorf("the confirmation lacks %q: %s", want, mails[1].Text)
		}
	}
	calendar, err := ics.ParseCalendar(strings.NewReader(string(mails[1].Attachments[0].Data)))
	if err != nil {
		t.Fatal(err)
	}
	if start, err := calendar.Events()[0].GetStartAt(); err != nil || !start.Equal(r.Arrival(d.home)) {
		t.Errorf("the event starts at %v, %v", start, err)
	}
}

func TestAChangeByStaffAtNightReachesTheGuestInTheMorning(t *testing.T) {
	d := newDesk(t)
	manager, r := d.hire(accounts.Manager, "manager@example.com"), d.confirmed()
	d.at("06-20 23:00")
	guest := d.chat()
	for days := range 2 {
		d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
			by.Actor = manager.Actor()
			_, err := stays.Move(t.Context(), tx, by, r.ID, july.Shift(days+1), 2, nil)
			return err
		})
	}
	expectRecipients(t, d.work())
	d.at("06-21 08:01")
	d.expectGuestMail("Your stay at Sea View has changed")
	if said := guest.last(); !strings.Contains(said, "12 July") {
		t.Errorf("the chat was told %q", said)
	}
}

func TestARequestByNameAndPhoneIsToldToStaffAndTheBookingsAddress(t *testing.T) {
	d := newDesk(t)
	d.hire(accounts.Staff, "staff@example.com")
	r, guest, yes := d.confirmed(), d.chat(), request.Evidence{Proof: "yes"}
	var id int64
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		ctx := t.Context()
		offer, err := booking.Propose(ctx, tx, by, booking.Ask{Holder: guest.ref.Holder(), Kind: request.Cancel, PropertyID: d.home.ID, Reservation: &r.ID}, yes)
		id, offer.NeedsStaff = offer.ID, true
		return errors.Join(err, request.Save(ctx, tx, by, &offer.Request), booking.Deliver(ctx, tx, by, &offer, yes),
			request.Advance(ctx, tx, by, &offer.Request, request.Accepted, yes), jobs.Enqueue(ctx, tx, booking.ApprovalNeeded{Operator: by.Operator, Request: id}))
	})
	expectRecipients(t, d.work(), "staff@example.com", guestAddress)

	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return booking.TurnDown(t.Context(), tx, by, id) })
	d.expectGuestMail("About your request for Sea View")
	if said := guest.last(); !strings.Contains(said, "has not cancelled") {
		t.Errorf("the chat was told %q", said)
	}
}
