package feeds_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/internal/browsertest"
	"innkeep/stays/staystest"
	"innkeep/web"
	"innkeep/web/webtest"
)

const (
	homePage = "/manage/properties/dune-hut/channels"
	empty    = "BEGIN:VCALENDAR\nPRODID:-//admin.booking.com//EN\nEND:VCALENDAR\n"
	closed   = "BEGIN:VCALENDAR\nPRODID:-//admin.booking.com//EN\n" +
		"BEGIN:VEVENT\nDTSTART:20270703\nDTEND:20270709\nSUMMARY:CLOSED - Not available\nEND:VEVENT\nEND:VCALENDAR\n"
)

func serve(t *testing.T, calendar string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, calendar) }))
	t.Cleanup(server.Close)
	return server.URL + "/secret.ics"
}

func TestAManagerHearsAtOnceOfAnAddressThatIsNoCalendar(t *testing.T) {
	site := webtest.New(t)
	site.Home("Dune Hut")
	manager := site.As(accounts.Manager)
	manager.Post(homePage+"/feeds", "url", "my calendar").Expect(422).Has("not a web address")
	manager.Post(homePage+"/feeds", "url", serve(t, "<html>Sign in</html>")).Expect(200).Has("Out of date").Lacks("secret.ics")
	manager.Post(homePage+"/feeds", "name", "calendar", "url", serve(t, closed)).Expect(200).Has("Booking.com", "In step", "1 event")
}

func TestAManagerFreesAnEmptiedFeed(t *testing.T) {
	site := webtest.New(t)
	home := site.Home("Dune Hut")
	for _, calendar := range []string{closed, empty} {
		site.API().Send("POST", "/api/v1/properties/dune-hut/feeds/main/polls", strings.NewReader(calendar)).Expect(200)
	}
	site.As(accounts.Manager).Get(homePage).Has("Suddenly empty").Submit("/empty").Expect(200).Has("back on sale")
	if got := site.Calendar(home); len(got) > 0 {
		t.Errorf("calendar: %q", got)
	}
}

func TestAChannelIsConnectedBothWaysInABrowser(t *testing.T) {
	site := webtest.New(t)
	site.Reserve(site.Home("Dune Hut"), staystest.Nights("2027-07-01", "2027-07-05"))
	site.Home("Reef Flat")
	browser := browsertest.Open(t)
	browser.SignIn(site.InvitationURL(site.Hire(accounts.Manager)))
	browser.Visit(site.URL + homePage)
	for _, calendar := range []string{closed, "<html>Sign in</html>"} {
		browser.Fill("#incoming > form [name=url]", serve(t, calendar))
		browser.Follow("#incoming > form button")
	}
	browser.Inspect("home-channels")
	if got := browser.Text("#outgoing li strong"); got != "Booking.com" {
		t.Errorf("the calendar is published for %q", got)
	}
	address := browsertest.Eval[string](browser, `document.querySelector("#outgoing input[readonly]").value`)
	site.Visitor().Get(strings.TrimPrefix(address, site.URL)).Expect(200).Has("DTSTART;VALUE=DATE:20270701").Lacks("20270709")

	browser.Visit(site.URL + "/manage/channels")
	browser.Inspect("channels")
	browser.Follow("a[href='/staff/conflicts']")
	browser.WaitText("Nights closed on Booking.com")
	browser.Inspect("conflicts")

	browser.Visit(site.URL + "/staff/calendar/dune-hut")
	browser.Follow("a[href^='/staff/channel-blocks/']")
	browser.Inspect("channel-block")
	browser.Fill("[name=guest]", "Ana Gil")
	browser.Follow("main form button.primary")
	browser.WaitText("It is now a stay")
}

func TestAStaleFeedSendsAGuestsBookingToAPerson(t *testing.T) {
	site := webtest.New(t)
	home := site.Home("Dune Hut")
	site.As(accounts.Manager).Post(homePage+"/feeds", "url", serve(t, "<html>Sign in</html>")).Expect(200)
	var chat struct {
		ID    any
		Token string
	}
	site.Visitor().JSON(http.MethodPost, "/api/v1/conversations", fmt.Sprintf(`{"operator": %q}`, site.Operator.Slug)).Decode(&chat)
	var turn webtest.Response
	for _, text := range []string{"Valencia from 1 to 4 July for 2 people", "The first one", "Yes"} {
		turn = site.Bearer(chat.Token).JSON(http.MethodPost, fmt.Sprint("/api/v1/conversations/", chat.ID, "/messages"), fmt.Sprintf(`{"text": %q}`, text))
	}
	turn.Expect(200).Has(`"outcome":"awaiting_staff"`, "A person has to check")
	if got := site.Calendar(home); len(got) > 0 {
		t.Errorf("calendar: %q", got)
	}
}

func TestAChannelMayFetchMoreCalendarsThanAVisitorMayPages(t *testing.T) {
	const publicRequests = 600
	channel := webtest.New(t, func(app *web.App) { app.Limiter.Off = false }).Visitor()
	for range publicRequests + 1 {
		channel.Get("/calendars/withdrawn.ics").Expect(http.StatusNotFound)
	}
}
