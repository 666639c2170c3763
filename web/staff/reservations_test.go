package staff_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/browsertest"
	"innkeep/internal/mail/mailtest"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/booking"
	"innkeep/stays/request"
	"innkeep/stays/staystest"
	"innkeep/web/webtest"
)

var july = staystest.Nights("2027-07-10", "2027-07-13")

func TestStaffBookChangeAndSettleAStay(t *testing.T) {
	site := webtest.New(t)
	home, staff := site.Home("Sea View"), site.As(accounts.Staff)
	site.Reserve(home, july)

	page := staff.Get("/staff/reservations/new?property=sea-view&check_in=2027-07-12&check_out=2027-07-15").
		Submit("/reservations", "guest", "<b>Ola</b> Lund").Expect(http.StatusConflict).Has("nights are taken").
		Submit("/reservations", "check_in", "2027-07-13").Has("Booked.", "<b>Ola</b> Lund", "Balance due €230.00")

	page.Submit("/stay", "check_in", "2027-07-12").Expect(http.StatusConflict)
	page = page.Submit("/stay", "check_out", "2027-07-16").Has("Balance due €330.00").
		Submit("/stay", "check_out", "2027-07-17", "keep_price", "true").Has("13–17 Jul 2027", "Balance due €330.00")

	page.Submit("/ledger", "amount", "ten").Expect(http.StatusUnprocessableEntity).Has("not an amount")
	page.Submit("/ledger", "amount", "100,50")
	page = page.Submit("/ledger", "amount", "100,50").Has("Balance due €229.50").
		Submit("/ledger", "kind", "discount", "amount", "29.50").Has("Balance due €200.00").
		Submit("/cancel", "fee", "20").Has("Cancelled", "Refund due €110.00", "Payment recorded Sam Ortega")
	page.Submit("/ledger").Has("Balance due €0.00")

	if got, want := site.Calendar(home), []string{"stay " + july.String()}; !slices.Equal(got, want) {
		t.Errorf("the calendar holds %v", got)
	}
}

func TestAHomesFeedsArePolledBeforeStaffChangeAStay(t *testing.T) {
	var calendar atomic.Value
	calendar.Store("BEGIN:VCALENDAR\nEND:VCALENDAR\n")
	channel := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, calendar.Load()) }))
	defer channel.Close()
	site := webtest.New(t)
	r := site.Reserve(site.Home("Sea View"), july)
	site.As(accounts.Manager).Post("/manage/properties/sea-view/channels/feeds", "url", channel.URL).Has("In step")
	page := site.As(accounts.Staff).Get("/staff/reservations/" + r.Code)

	calendar.Store("BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\nDTSTART:20270714\nDTEND:20270718\nEND:VEVENT\nEND:VCALENDAR\n")
	site.Clock.Advance(5 * time.Minute)
	page.Submit("/stay", "check_out", "2027-07-15").Expect(http.StatusConflict).Has("nights are taken")
	page.Submit("/stay", "check_out", "2027-07-14").Has("The stay is changed.").Lacks("could not be read")

	calendar.Store("<html>Sign in</html>")
	site.Clock.Advance(2 * time.Hour)
	page.Submit("/stay", "check_out", "2027-07-12").Has("The stay is changed.", "calendar could not be read")
}

func TestAStayLinkIsShownOnceAndCanBeRevoked(t *testing.T) {
	site := webtest.New(t)
	r, staff := site.Reserve(site.Home("Sea View"), july), site.As(accounts.Staff)
	made := staff.Get("/staff/reservations/" + r.Code).Submit("/links").Has("1 link in use")
	_, secret, _ := strings.Cut(made.Find(".copy input").AttrOr("value", ""), "/s/")
	if link, err := access.FindLink(t.Context(), site.DB, secret); err != nil || link.Reservation != r.ID {
		t.Fatalf("the link leads to %+v, %v", link, err)
	}
	if made.Find("svg.qr path").AttrOr("d", "") == "" {
		t.Error("the QR code is blank")
	}
	staff.Get("/staff/reservations/" + r.Code).Lacks(secret).Submit("/revoke").Lacks("in use")
	if _, err := access.FindLink(t.Context(), site.DB, secret); problem.KindOf(err) != problem.KindNotFound {
		t.Errorf("a revoked link gives %v", err)
	}
}

// askToBook takes a guest as far as they can go alone, and returns their request.
func askToBook(site *webtest.Site, home *stays.Property, name string, nights stays.Nights) (id int64) {
	ctx, desk, yes := site.T.Context(), site.Server.Desk, booking.Consent{Evidence: request.Evidence{Proof: "Yes please"}}
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		offer, err := booking.Propose(ctx, tx, by, booking.Ask{Holder: "form:" + name, Kind: request.Book, PropertyID: home.ID, Nights: nights, Guests: 2}, request.Evidence{})
		if id = offer.ID; err != nil {
			return err
		}
		if err := booking.Deliver(ctx, tx, by, &offer, request.Evidence{}); err != nil {
			return err
		}
		if _, err := desk.Accept(ctx, tx, by, id, yes); err != nil {
			return err
		}
		_, err = desk.SendCode(ctx, tx, by, id, stays.Guest{Name: name, Email: "guest@example.com"})
		return err
	})
	mails := mailtest.Queued(site.T, site.DB)
	code := regexp.MustCompile(`\d{6}`).FindString(mails[len(mails)-1].Subject)
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := desk.Verify(ctx, tx, by, id, code, yes)
		return err
	})
	return id
}

func TestStaffDecideOnRequests(t *testing.T) {
	site := webtest.New(t)
	home, staff := site.Home("Sea View", func(p *stays.Property) { p.OnRequest = true }), site.As(accounts.Staff)
	welcome, unwelcome := askToBook(site, home, "Ida", july), askToBook(site, home, "Bo", july.Shift(7))
	site.Clock.Advance(time.Hour)
	if got := site.Calendar(home); len(got) != 2 {
		t.Errorf("while staff decide, the calendar holds %v", got)
	}

	list := staff.Get("/staff/reservations").Has("Ida asks to book Sea View", "Bo asks to book")
	list.Submit(fmt.Sprint(unwelcome, "/turn-down")).Has("Turned down").Lacks("Bo asks")
	list.Submit(fmt.Sprint(unwelcome, "/approve")).Expect(http.StatusConflict).Has("no longer waiting")
	list.Submit(fmt.Sprint(welcome, "/approve")).Has("Approved", "Booking accepted", "Yes please", "Withheld until").
		Submit("/clear").Lacks("Withheld until")
	if got, want := site.Calendar(home), []string{"stay " + july.String()}; !slices.Equal(got, want) {
		t.Errorf("the calendar holds %v", got)
	}
}

func TestReservationsPageAndAreSearched(t *testing.T) {
	site := webtest.New(t)
	home := site.Home("Sea View")
	site.Reserve(home, july.Shift(-300), func(b *stays.Booking) { b.Name = "Åse Müller" })
	for i := range 51 {
		site.Reserve(home, july.Shift(3*i))
	}
	staff := site.As(accounts.Staff)
	for query, want := range map[string]int{"": 50, "page=2": 1, "view=past": 1, "view=upcoming&q=muller": 1, "q=nobody": 0} {
		if got := staff.Get("/staff/reservations?" + query).Expect(http.StatusOK).Find("tbody tr").Length(); got != want {
			t.Errorf("%q lists %d reservations, want %d", query, got, want)
		}
	}
}

func TestStaffChangeDatesInABrowser(t *testing.T) {
	site := webtest.New(t)
	home := site.Home("Sea View", func(p *stays.Property) { p.OnRequest = true })
	site.Reserve(home, staystest.Nights("2027-06-05", "2027-06-09"), func(b *stays.Booking) { b.Source, b.ChannelCode = "airbnb", "HM4K2P9XQA" })
	askToBook(site, home, "Ida Lund", july.Shift(30))
	browser := browsertest.Open(t)
	browser.SignIn(site.InvitationURL(site.Hire(accounts.Staff)))

	browser.Visit(site.URL + "/staff/reservations/new")
	browser.Fill("[name=property]", "sea-view")
	browser.Fill("[name=check_in]", "2027-07-10")
	browser.Fill("[name=check_out]", "2027-07-13")
	browser.WaitText("€330.00")
	browser.Type("[name=guest]", "Ola Lund")
	browser.Inspect("reservation-new")
	browser.Follow("main .button.primary")

	browser.Click(`details:has([action$="/stay"]) summary`)
	browser.Fill("[name=check_out]", "2027-07-14")
	browser.Follow(`[action$="/stay"] button`)
	browser.Follow(`[action$="/links"] button`)
	browser.Inspect("reservation")
	if got := site.Calendar(home); !slices.Contains(got, "stay 2027-07-10 to 2027-07-14") {
		t.Errorf("the calendar holds %v", got)
	}
	browser.Visit(site.URL + "/staff/reservations")
	browser.Inspect("reservations")
}
