package channels_test

import (
	"path"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/stays/channels/ical"
)

type publisher struct {
	host
	codes *passcode.Codes
}

func newPublisher(t *testing.T) publisher {
	h := newHost(t)
	codes, err := passcode.Open(t.Context(), h.DB, "secret for tests", ratelimit.Limiter{Off: true})
	if err != nil {
		t.Fatal(err)
	}
	return publisher{h, codes}
}

func (p publisher) publish(channel string) (file string) {
	p.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		published, err := channels.Publish(p.T.Context(), tx, by, p.home, channel)
		file = path.Base(published.Path(p.codes))
		return err
	})
	return file
}

func (p publisher) gives(channel string, want ...string) (file []byte) {
	p.T.Helper()
	file, err := channels.Published(p.T.Context(), p.DB, p.codes, p.Clock.Now(), p.publish(channel))
	if err != nil {
		p.T.Fatal(err)
	}
	read, err := ical.Read(file, time.UTC, p.home.Today(p.Clock.Now()))
	if err != nil {
		p.T.Fatal(err)
	}
	var got []string
	for _, e := range read.Events {
		got = append(got, span(stays.Nights{CheckIn: e.CheckIn, CheckOut: e.CheckOut}))
	}
	p.same("published for "+channel, got, want)
	return file
}

func TestAChannelIsGivenOnlyWhatItDoesNotKnow(t *testing.T) {
	p := newPublisher(t)
	direct := p.Reserve(p.home, nights("07-01/07-03"))
	p.poll("airbnb", airbnbStay("HMAAAAAAA1", "07-03/07-05"), "window 11-01/12-31 Airbnb (Not available)")
	p.poll("booking", "a 07-05/07-07 CLOSED - Not available", "b 11-10/11-12 CLOSED - Not available")
	p.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		if _, err := stays.Block(t.Context(), tx, by, p.home.ID, nights("07-07/07-09"), "user:1", "Painting"); err != nil {
			return err
		}
		return stays.Hold(t.Context(), tx, by, p.home.ID, nights("07-09/07-11"), 1, by.At.Add(time.Hour))
	})
	p.gives("airbnb", "07-01/07-03", "07-05/07-07", "07-07/07-09", "11-10/11-12")
	file := p.gives("Booking.com", "07-01/07-03", "07-03/07-05", "07-07/07-09")
	for _, secret := range []string{"Nora", direct.Code, "HMAAAAAAA1", "Painting"} {
		if strings.Contains(string(file), secret) {
			t.Errorf("the calendar holds %q", secret)
		}
	}
}

func TestAnEchoIsNotPassedOn(t *testing.T) {
	p := newPublisher(t)
	direct := p.Reserve(p.home, nights("07-01/07-03"))
	p.poll("booking", "a 07-01/07-03 CLOSED - Not available")
	own := p.gives("other", "07-01/07-03")
	p.cancel(direct)
	p.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		feed, err := channels.Receive(t.Context(), tx, by, p.home, "mirror", own)
		if feed.Events != 0 {
			t.Error("the home's own event was taken for a channel's")
		}
		return err
	})
	p.hasCalendar("block 07-01/07-03")
	p.gives("vrbo")
	p.Clock.Advance(48 * time.Hour)
	p.gives("vrbo", "07-01/07-03") // It has outlived any echo.
}

func TestAWithdrawnOrForgedAddressGivesNothing(t *testing.T) {
	p := newPublisher(t)
	old := p.publish("vrbo")
	p.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return channels.Withdraw(t.Context(), tx, by, p.home, "vrbo") })
	nonce, _, _ := strings.Cut(p.publish("vrbo"), ".")
	for _, file := range []string{old, nonce + ".ics", nonce + ".x.ics"} {
		if _, err := channels.Published(t.Context(), p.DB, p.codes, p.Clock.Now(), file); problem.KindOf(err) != problem.KindNotFound {
			t.Errorf("%s: %v", file, err)
		}
	}
}
