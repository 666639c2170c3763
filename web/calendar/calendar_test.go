package calendar_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/browsertest"
	"innkeep/stays"
	"innkeep/stays/staystest"
	"innkeep/web/webtest"
)

func block(site *webtest.Site, home *stays.Property, nights stays.Nights, origin, note string) (id int64) {
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		id, err = stays.Block(site.T.Context(), tx, by, home.ID, nights, origin, note)
		return err
	})
	return id
}

func TestAnOwnerBlocksOnlyTheirOwnNights(t *testing.T) {
	site := webtest.New(t)
	owner := site.As(accounts.Owner)
	home := site.Home("Sea View", func(p *stays.Property) { p.OwnerID = &owner.User.ID })
	site.Home("Hill Top")
	site.Reserve(home, staystest.Nights("2027-06-10", "2027-06-13"))
	painting := block(site, home, staystest.Nights("2027-06-20", "2027-06-22"), "user:999", "Painting")

	owner.Get("/owner/calendar").Has("Sea View", "Painting").Lacks("Hill Top", "Nora Berg")
	owner.Post(fmt.Sprintf("/owner/calendar/sea-view/blocks/%d/remove", painting)).Expect(http.StatusForbidden)
	page := owner.Get("/owner/calendar/sea-view?check_in=2027-06-12").
		Submit("/blocks", "note", "Family").Expect(http.StatusConflict).Has("taken").
		Submit("/blocks", "check_in", "2027-06-13", "check_out", "2027-06-15").Has("Family 13–15 Jun 2027 · 2 nights · Olga Weiss")
	page.Submit("/remove").Has("back on sale")
	if got, want := site.Calendar(home), []string{"stay 2027-06-10 to 2027-06-13", "block 2027-06-20 to 2027-06-22"}; !slices.Equal(got, want) {
		t.Errorf("the calendar holds %v", got)
	}
}

// sellOnAirbnb has a channel claim the nights from 11 to 15 June.
func sellOnAirbnb(site *webtest.Site, home *stays.Property) {
	const feed = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Airbnb Inc//Hosting Calendar//EN\r\nBEGIN:VEVENT\r\nUID:a@airbnb.com\r\n" +
		"DTSTART;VALUE=DATE:20270611\r\nDTEND;VALUE=DATE:20270615\r\nSUMMARY:Reserved\r\n" +
		"DESCRIPTION:Reservation URL: https://www.airbnb.com/hosting/reservations/details/HM4K2P9XQA\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
	site.API().JSON(http.MethodPost, "/api/v1/properties/"+home.Slug+"/feeds/airbnb/polls", feed).Expect(http.StatusOK)
}

func TestAChannelsNightsAreShownAndCannotBeOpenedHere(t *testing.T) {
	site := webtest.New(t)
	home, staff := site.Home("Sea View"), site.As(accounts.Staff)
	site.Reserve(home, staystest.Nights("2027-06-10", "2027-06-13"))
	sellOnAirbnb(site, home)
	staff.Get("/staff/calendar").Has("Nora Berg", "Sold twice")

	closed := block(site, home, staystest.Nights("2027-06-20", "2027-06-22"), "feed:1", "")
	staff.Post(fmt.Sprintf("/staff/calendar/sea-view/blocks/%d/remove", closed)).Expect(http.StatusForbidden)
	site.API().Send(http.MethodDelete, fmt.Sprint("/api/v1/properties/sea-view/blocks/", closed), nil).Expect(http.StatusConflict)
}

func TestTheCalendarWorksByKeyboardAndByDragging(t *testing.T) {
	site := webtest.New(t)
	first, second := site.Home("Casa Azul"), site.Home("Sea View", func(p *stays.Property) { p.WeekendRate = 140_00 })
	site.Reserve(first, staystest.Nights("2027-06-03", "2027-06-09"))
	site.Reserve(first, staystest.Nights("2027-06-09", "2027-06-13"))
	site.Reserve(first, staystest.Nights("2027-06-29", "2027-07-13"), func(b *stays.Booking) { b.Source = "vrbo" })
	sellOnAirbnb(site, first)
	browser := browsertest.Open(t)
	browser.SignIn(site.InvitationURL(site.Hire(accounts.Manager)))

	browser.Visit(site.URL + "/staff/calendar?q=sea")
	browser.Type(".planner tbody th a", kb.ArrowRight+kb.ArrowRight+kb.ArrowRight+"\r")
	browser.WaitText("Take nights off sale")
	browser.Follow("main .button.primary")
	if got, want := site.Calendar(second), []string{"block 2027-06-08 to 2027-06-09"}; !slices.Equal(got, want) {
		t.Errorf("the calendar holds %v", got)
	}
	browser.Inspect("calendar-home")
	browser.Visit(site.URL + "/staff/calendar")
	browser.Inspect("calendar")

	browsertest.Eval[bool](browser, `[["mousedown", 20], ["mouseup", 18]].every(([type, day]) =>
		document.querySelector('[href$="sea-view?check_in=2027-06-' + day + '"]').dispatchEvent(new MouseEvent(type, {bubbles: true})))`)
	browser.WaitFor(`[name=check_in][value="2027-06-18"]`)
	browser.WaitFor(`[name=check_out][value="2027-06-21"]`)
}
