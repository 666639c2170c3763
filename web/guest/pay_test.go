package guest_test

import (
	"bytes"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/internal/browsertest"
	"innkeep/internal/mail/mailtest"
	"innkeep/stays/payments/stripetest"
	"innkeep/stays/staystest"
	"innkeep/web"
	"innkeep/web/webtest"
)

// withStripe returns a site whose manager has connected a local stand-in for Stripe.
func withStripe(t *testing.T) (*webtest.Site, *stripetest.Server) {
	remote := stripetest.NewServer(t)
	site := webtest.New(t, func(app *web.App) { app.Stripe.API = remote.URL })
	manager := site.As(accounts.Manager)
	manager.Post("/manage/payments/stripe", "key", "pk_test_public", "webhook_secret", stripetest.WebhookSecret).
		Expect(422).Has("starts with sk_live_").Lacks(stripetest.WebhookSecret)
	manager.Post("/manage/payments/stripe", "key", stripetest.Key, "webhook_secret", stripetest.WebhookSecret).
		Expect(200).Has("Guests pay online", "test keys").Lacks(stripetest.Key)
	return site, remote
}

func stripeSaysPaid(site *webtest.Site, session stripetest.Session) {
	payload, signature := session.Paid()
	site.Visitor().With("Stripe-Signature", signature).
		Send(http.MethodPost, "/api/v1/stripe/"+site.Operator.Slug, bytes.NewReader(payload)).Expect(204)
}

func TestAChatBookingIsMadeOnlyWhenStripeSaysItIsPaid(t *testing.T) {
	site, remote := withStripe(t)
	home := site.Home("Dune Hut")
	var chat struct {
		ID    any
		Token string
	}
	site.Visitor().JSON(http.MethodPost, "/api/v1/conversations", fmt.Sprintf(`{"operator": %q}`, site.Operator.Slug)).Decode(&chat)
	say := func(text string) string {
		var turn struct{ Reply string }
		site.Bearer(chat.Token).JSON(http.MethodPost, fmt.Sprint("/api/v1/conversations/", chat.ID, "/messages"), fmt.Sprintf(`{"text": %q}`, text)).
			Expect(200).Decode(&turn)
		return turn.Reply
	}
	for _, text := range []string{"Valencia from 1 to 4 July for 2 people", "The first one", "Yes", "Ana Gil, ana@example.com"} {
		say(text)
	}
	reply := say(regexp.MustCompile(`\d{6}`).FindString(mailtest.Queued(t, site.DB)[0].Subject))
	link := regexp.MustCompile(`/checkout/\S+`).FindString(reply)
	if link == "" {
		t.Fatalf("no link to pay in %q", reply)
	}
	guest := site.Visitor()
	guest.Get(link).Has("payment arrives. Your nights are held")
	if got := guest.Direct().Post(link + "/pay").Expect(303).Header.Get("Location"); !strings.HasPrefix(got, remote.URL) {
		t.Errorf("sent to %s", got)
	}
	guest.Get(link + "?paid=1").Expect(200).Has("not on our records yet")
	if reply := say("I have paid"); !strings.Contains(reply, "No payment is on our records") || !strings.HasPrefix(site.Calendar(home)[0], "hold") {
		t.Errorf("reply %q, calendar %q", reply, site.Calendar(home))
	}
	stripeSaysPaid(site, remote.Sessions()[0])
	guest.Get(link + "?paid=1").Expect(200).Has("has been booked").Lacks("Ana Gil")
	if reply := say("I have paid"); !strings.Contains(reply, "nothing to pay") {
		t.Errorf("reply %q", reply)
	}

	browser := browsertest.Open(t)
	browser.SignIn(site.InvitationURL(site.Hire(accounts.Manager)))
	browser.Visit(site.URL + "/manage/payments")
	browser.WaitText("Ana Gil")
	browser.Inspect("payments")
}

func TestAGuestPaysABalanceFromTheirStayPage(t *testing.T) {
	site, remote := withStripe(t)
	stay := site.Reserve(site.Home("Dune Hut"), staystest.Nights("2027-07-01", "2027-07-04"))
	var link struct{ URL string }
	site.API().JSON(http.MethodPost, "/api/v1/reservations/"+stay.Code+"/links", "{}").Decode(&link)
	guest := site.Visitor()
	page := guest.Get(strings.TrimPrefix(link.URL, site.URL)).Has("Pay €330.00")
	site.Visitor().Post(page.Path + "/pay")
	if len(remote.Sessions()) > 0 {
		t.Fatal("a stranger opened a Checkout")
	}
	guest.Direct().Post(page.Path + "/pay").Expect(303)
	stripeSaysPaid(site, remote.Sessions()[0])
	guest.Get(page.Path+"?paid=1").Expect(200).Lacks("Pay €330.00", "not on our records yet")
}
