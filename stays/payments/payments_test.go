package payments_test

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/mail/mailtest"
	"innkeep/internal/passcode"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/payments"
	"innkeep/stays/payments/stripetest"
	"innkeep/stays/request"
	"innkeep/stays/staystest"
)

var july = staystest.Nights("2027-07-01", "2027-07-04") // 330.00 EUR

// shop is an operator that takes payment through a local stand-in for Stripe.
type shop struct {
	*staystest.Inn
	home   *stays.Property
	stripe *payments.Stripe
	remote *stripetest.Server
	desk   *booking.Desk
}

func newShop(t *testing.T, edits ...func(*stays.Property)) shop {
	inn, unlimited := staystest.New(t), ratelimit.Limiter{Off: true}
	codes, err := passcode.Open(t.Context(), inn.DB, "secret for tests", unlimited)
	if err != nil {
		t.Fatal(err)
	}
	s := shop{Inn: inn, home: inn.Home("Dune Hut", edits...), remote: stripetest.NewServer(t)}
	s.stripe = &payments.Stripe{DB: inn.DB, Clock: inn.Clock, Codes: codes, BaseURL: "https://inn.example", API: s.remote.URL}
	s.desk = &booking.Desk{Codes: codes, Limits: unlimited, Till: s.stripe}
	s.connect(stripetest.Key)
	return s
}

func (s shop) connect(key string) {
	s.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return s.stripe.Connect(s.T.Context(), tx, by, key, stripetest.WebhookSecret)
	})
}

// verified takes a guest as far as the mailed code.
func (s shop) verified() (offer booking.Offer) {
	s.T.Helper()
	ctx, why := s.T.Context(), request.Evidence{Reading: "test", Proof: "yes"}
	s.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		ask := booking.Ask{Holder: "form:1", Language: "de", Kind: request.Book, PropertyID: s.home.ID, Nights: july, Guests: 2}
		if offer, err = booking.Propose(ctx, tx, by, ask, why); err != nil {
			return err
		}
		if err := booking.Deliver(ctx, tx, by, &offer, why); err != nil {
			return err
		}
		if _, err := s.desk.Accept(ctx, tx, by, offer.ID, booking.Consent{Evidence: why}); err != nil {
			return err
		}
		if _, err := s.desk.SendCode(ctx, tx, by, offer.ID, stays.Guest{Name: "Ana Gil", Email: "ana@example.com"}); err != nil {
			return err
		}
		code := regexp.MustCompile(`\d{6}`).FindString(mailtest.Queued(s.T, tx)[0].Subject)
		result, err := s.desk.Verify(ctx, tx, by, offer.ID, code, booking.Consent{Evidence: why})
		if offer = result.Offer; result.Outcome != booking.AwaitingPayment {
			s.T.Errorf("outcome: %s", result.Outcome)
		}
		return err
	})
	return offer
}

func (s shop) pay(offer booking.Offer) string {
	s.T.Helper()
	address, err := s.stripe.PayBooking(s.T.Context(), s.Stamp(), offer, s.home, "/checkout/x")
	if err != nil {
		s.T.Fatal(err)
	}
	return address
}

func (s shop) hear(payload []byte, signature string) {
	s.T.Helper()
	if err := s.stripe.Hear(s.T.Context(), s.Operator.ID, payload, signature); err != nil {
		s.T.Error(err)
	}
}

func (s shop) hasCalendar(kinds ...string) {
	s.T.Helper()
	var got []string
	for _, entry := range s.Calendar(s.home) {
		got = append(got, strings.Fields(entry)[0])
	}
	if !slices.Equal(got, kinds) {
		s.T.Errorf("calendar: got %q, want %q", got, kinds)
	}
}

// received returns the only payment.
func (s shop) received() payments.Payment {
	s.T.Helper()
	all, err := payments.Received(s.T.Context(), s.DB, s.Operator.ID, 0, 10)
	if err != nil || len(all) != 1 {
		s.T.Fatalf("payments: %+v, %v", all, err)
	}
	return all[0]
}

func (s shop) alerts() (count int) {
	for _, m := range mailtest.Queued(s.T, s.DB) {
		if strings.HasSuffix(m.Subject, "needs you") && !strings.HasPrefix(m.Text, "A guest paid") { // it must say who
			count++
		}
	}
	return count
}

func TestNightsAreHeldThroughOneCheckoutAndBookedOnce(t *testing.T) {
	s := newShop(t)
	offer := s.verified()
	s.Clock.Advance(10 * time.Minute)
	if first := s.pay(offer); first == "" || s.pay(offer) != first || len(s.remote.Sessions()) != 1 {
		t.Fatalf("sessions: %+v", s.remote.Sessions())
	}
	session := s.remote.Sessions()[0]
	if session.Amount() != 330_00 || session.Params.Get("locale") != "de" {
		t.Errorf("session: %+v", session)
	}
	s.Clock.Advance(30 * time.Minute)
	s.hasCalendar("hold")

	var repeats sync.WaitGroup
	for range 5 {
		repeats.Go(func() { s.hear(session.Paid()) })
	}
	repeats.Wait()
	s.hear(session.Expired())
	s.hasCalendar("stay")
	r, err := stays.ReservationByCode(t.Context(), s.DB, s.Operator.ID, s.received().Reservation)
	if err != nil || r.PaidMinor != 330_00 || s.alerts() > 0 {
		t.Errorf("reservation: %+v, %v", r, err)
	}
}

func TestOnlyThisOperatorsSignatureRecordsMoney(t *testing.T) {
	s := newShop(t)
	s.pay(s.verified())
	payload, signature := s.remote.Sessions()[0].Paid()
	_, otherSignature := s.remote.Sessions()[0].Expired()
	for _, err := range []error{
		s.stripe.Hear(t.Context(), s.Operator.ID, payload, ""),
		s.stripe.Hear(t.Context(), s.Operator.ID, payload, otherSignature),
		s.stripe.Hear(t.Context(), s.Operator.ID, bytes.ReplaceAll(payload, []byte("33000"), []byte("33001")), signature),
		s.stripe.Hear(t.Context(), staystest.On(t, s.DB, s.Clock).Operator.ID, payload, signature),
	} {
		if problem.KindOf(err) != problem.KindUnauthorized {
			t.Errorf("got %v", err)
		}
	}
	s.hear(stripetest.Session{ID: "cs_of_another_program"}.Paid())
	s.hasCalendar("hold")
}

func TestLateMoneyBooksFreeNightsAndOtherwiseGoesToAPerson(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(shop, stripetest.Session)
		booked    bool
	}{
		"still free": {func(shop, stripetest.Session) {}, true},
		"sold":       {func(s shop, _ stripetest.Session) { s.Reserve(s.home, july) }, false},
		"expired":    {func(s shop, session stripetest.Session) { s.hear(session.Expired()) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.pay(s.verified())
			session := s.remote.Sessions()[0]
			s.Clock.Advance(2 * time.Hour)
			c.meanwhile(s, session)
			s.hear(session.Paid())
			s.hear(session.Paid())
			p := s.received()
			if (p.Reservation != "") != c.booked || p.NeedsPerson() == c.booked || (s.alerts() == 1) == c.booked || p.Email != "ana@example.com" {
				t.Errorf("got %+v and %d alerts", p, s.alerts())
			}
		})
	}
}

func TestAGuestCannotHoldNightsPastTheirCheckout(t *testing.T) {
	s := newShop(t)
	offer := s.verified()
	s.pay(offer)
	s.Clock.Advance(32 * time.Minute)
	if address := s.pay(offer); address != "" {
		t.Errorf("a second Checkout: %s", address)
	}
	s.hasCalendar()
}

func TestARefusalFromStripeLeavesTheBookingToBeTriedAgain(t *testing.T) {
	s := newShop(t)
	s.connect("sk_test_revoked")
	offer := s.verified()
	if _, err := s.stripe.PayBooking(t.Context(), s.Stamp(), offer, s.home, "/"); problem.KindOf(err) != problem.KindUnavailable {
		t.Fatalf("got %v", err)
	}
	s.connect(stripetest.Key)
	if s.pay(offer) == "" {
		t.Error("the booking lapsed")
	}
}

func TestABalancePaidTwiceIsRecordedAndFlagged(t *testing.T) {
	s := newShop(t)
	r := s.Reserve(s.home, july)
	if _, err := s.stripe.PayBalance(t.Context(), s.Stamp(), r, "en", "/"); err != nil {
		t.Fatal(err)
	}
	s.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.RecordPayment(t.Context(), tx, by, r.ID, r.Balance(), "Cash", "")
		return err
	})
	s.hear(s.remote.Sessions()[0].Paid())
	if got := s.Reread(r).Balance().Minor; got != -330_00 || !s.received().NeedsPerson() || s.alerts() != 1 {
		t.Errorf("balance %d, payment %+v", got, s.received())
	}
}

func TestAmountsAreSentAsStripeCountsThem(t *testing.T) {
	for currency, want := range map[string]int64{"JPY": 33000, "ISK": 3300000, "KWD": 33000, "MGA": 330} {
		s := newShop(t, func(p *stays.Property) { p.Currency = currency })
		s.pay(s.verified())
		session := s.remote.Sessions()[0]
		s.hear(session.Paid())
		if session.Amount() != want || s.received().NeedsPerson() {
			t.Errorf("%s: sent %d, want %d", currency, session.Amount(), want)
		}
	}
}

func TestSecretsAreNotStoredAsTyped(t *testing.T) {
	s := newShop(t)
	account, err := payments.AccountOf(t.Context(), s.DB, s.Operator.ID)
	if err != nil || !account.TestMode || bytes.Contains(slices.Concat(account.SealedKey, account.SealedWebhookSecret), []byte("local")) {
		t.Errorf("got %+v, %v", account, err)
	}
}
