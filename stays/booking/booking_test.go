package booking_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/mail/mailtest"
	"innkeep/internal/passcode"
	"innkeep/internal/ratelimit"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/request"
	"innkeep/stays/staystest"
)

var (
	tenToThirteen = staystest.Nights("2027-07-10", "2027-07-13")
	aYes          = booking.Consent{Evidence: request.Evidence{Proof: "yes"}, Client: "one address"}
)

type counter struct {
	*staystest.Inn
	desk *booking.Desk
	home *stays.Property
}

func newCounter(t *testing.T) counter {
	t.Helper()
	t.Parallel()
	inn := staystest.New(t)
	codes, err := passcode.Open(t.Context(), inn.DB, "secret", ratelimit.Limiter{})
	if err != nil {
		t.Fatal(err)
	}
	return counter{inn, &booking.Desk{Codes: codes}, inn.Home("Sea Loft")}
}

func (c counter) offer(holder string, nights stays.Nights) (offer booking.Offer) {
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		ask := booking.Ask{Holder: holder, Language: "en", Kind: request.Book, PropertyID: c.home.ID, Nights: nights, Guests: 2}
		if offer, err = booking.Propose(c.T.Context(), tx, by, ask, request.Evidence{}); err != nil {
			return err
		}
		return booking.Deliver(c.T.Context(), tx, by, &offer, request.Evidence{})
	})
	return offer
}

func (c counter) accept(offer booking.Offer, yes booking.Consent) (result booking.Result) {
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		result, err = c.desk.Accept(c.T.Context(), tx, by, offer.ID, yes)
		return err
	})
	return result
}

func (c counter) mailCode(offer booking.Offer) string {
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := c.desk.SendCode(c.T.Context(), tx, by, offer.ID, stays.Guest{Name: "Nora Berg", Email: "nora@example.com"})
		return err
	})
	mails := mailtest.Queued(c.T, c.DB)
	return regexp.MustCompile(`\d{6}`).FindString(mails[len(mails)-1].Subject)
}

func (c counter) verify(offer booking.Offer, code string) (result booking.Result) {
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		result, err = c.desk.Verify(c.T.Context(), tx, by, offer.ID, code, aYes)
		return err
	})
	return result
}

func (c counter) raiseRate() { c.Edit(c.home, func(p *stays.Property) { p.NightlyRate += 1000 }) }

func TestWhatACodeFindsDecidesTheBooking(t *testing.T) {
	late := func(c counter) { c.Clock.Advance(stays.HoldLasts + time.Minute) }
	for name, test := range map[string]struct {
		meanwhile func(counter)
		want      booking.Outcome
		total     int64
	}{
		"the held price stands":       {counter.raiseRate, booking.Done, 33000},
		"late, and nothing changed":   {late, booking.Done, 33000},
		"late, and the price rose":    {func(c counter) { late(c); c.raiseRate() }, booking.Reoffered, 36000},
		"late, and the nights went":   {func(c counter) { late(c); c.Reserve(c.home, tenToThirteen) }, booking.Refused, 33000},
		"later than the code is good": {func(c counter) { c.Clock.Advance(time.Hour) }, booking.CodeExpired, 33000},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCounter(t)
			offer := c.accept(c.offer("form:a", tenToThirteen), aYes).Offer
			code := c.mailCode(offer)
			test.meanwhile(c)
			if got := c.verify(offer, code); got.Outcome != test.want || got.Offer.Terms.Quote.Total.Minor != test.total {
				t.Errorf("got %s at %s", got.Outcome, got.Offer.Terms.Quote.Total)
			}
		})
	}
}

func TestFiveWrongCodesLockABooking(t *testing.T) {
	c := newCounter(t)
	offer := c.accept(c.offer("form:a", tenToThirteen), aYes).Offer
	code := c.mailCode(offer)
	for range passcode.MaxTries {
		c.verify(offer, "wrong")
	}
	if got := c.verify(offer, code).Outcome; got != booking.CodeLocked {
		t.Errorf("the right code gave %s", got)
	}
}

func TestAHolderHasOneHoldAndAnAddressAFew(t *testing.T) {
	c := newCounter(t)
	for week := range 6 {
		if got := c.accept(c.offer("form:a", tenToThirteen.Shift(7*week)), aYes).Outcome; got != booking.Held || len(c.Calendar(c.home)) != 1 {
			t.Fatalf("hold %d: %s, with the calendar %v", week+1, got, c.Calendar(c.home))
		}
	}
	if got := c.accept(c.offer("form:b", tenToThirteen), aYes).Outcome; got != booking.Capped {
		t.Errorf("the seventh: %s", got)
	}
}

func TestAStaleCalendarGoesToAPerson(t *testing.T) {
	c := newCounter(t)
	stale := aYes
	stale.Stale = true
	offer := c.accept(c.offer("form:a", tenToThirteen), stale).Offer
	if got := c.verify(offer, c.mailCode(offer)).Outcome; got != booking.AwaitingStaff || len(c.Calendar(c.home)) != 0 {
		t.Fatalf("got %s, with the calendar %v", got, c.Calendar(c.home))
	}
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := booking.Approve(t.Context(), tx, by, offer.ID)
		return err
	})
	if got := c.Calendar(c.home); len(got) != 1 {
		t.Errorf("after approval the calendar is %v", got)
	}
}

func TestACheckoutLinkRevalidates(t *testing.T) {
	c := newCounter(t)
	token := strings.TrimPrefix(c.desk.CheckoutPath(c.Operator.ID, c.offer("form:a", tenToThirteen).ID), "/checkout/")
	if review, err := c.desk.Review(t.Context(), c.DB, token, c.Clock.Now()); err != nil || !review.Acceptable {
		t.Fatalf("got %+v, %v", review, err)
	}
	c.raiseRate()
	if review, err := c.desk.Review(t.Context(), c.DB, token, c.Clock.Now()); err != nil || review.Acceptable || review.Today.Quote.Total.Minor != 36000 {
		t.Errorf("after a rise: %+v, %v", review, err)
	}
	if _, err := c.desk.Review(t.Context(), c.DB, "9"+token, c.Clock.Now()); err == nil {
		t.Error("an altered link was read")
	}
}
