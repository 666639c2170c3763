package guest_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"innkeep/stays"
	"innkeep/web/webtest"
)

var ada = []string{"name", "Ada Byron", "email", "ada@example.com"}

// reserve takes a visitor from a home's page to the checkout page of three nights in July.
func reserve(site *webtest.Site, visitor *webtest.Client, home *stays.Property) webtest.Response {
	return visitor.Get(homePath(site, home) + inJuly).Submit("/offers").Expect(http.StatusOK)
}

func expectCalendar(t *testing.T, site *webtest.Site, home *stays.Property, want ...string) {
	t.Helper()
	if got := site.Calendar(home); !slices.Equal(got, want) {
		t.Errorf("the calendar has %q, want %q", got, want)
	}
}

func TestBookingByForm(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	home, visitor := site.Home("Plain Loft"), site.Visitor()
	checkout := reserve(site, visitor, home).Has("€330.00")
	link := checkout.Path
	expectCalendar(t, site, home)

	refused := checkout.Submit(link, "name", "Ada Byron", "email", "ada").Expect(http.StatusUnprocessableEntity).Has("not an email address")
	expectCalendar(t, site, home)
	code := refused.Submit(link, "email", "ada@example.com").Has("We sent a code to ada@example.com.")
	expectCalendar(t, site, home, "hold 2027-07-10 to 2027-07-13")
	visitor.Get(homePath(site, home) + inJuly).Has("€330.00").Lacks("are taken")
	site.Visitor().Get(link).Has("a•••@example.com").Lacks("ada@example.com", "Byron")

	code.Submit("/code", "code", "0").Expect(http.StatusUnprocessableEntity).Has("not the code we sent")
	stay := code.Submit("/code", "code", mailedCode(t, site)).Has("You are booked.", "€330.00")
	expectCalendar(t, site, home, "stay 2027-07-10 to 2027-07-13")

	stranger := site.Visitor()
	stranger.Get(link).Has("This offer has been booked").Lacks("Plain Loft", "July")
	stranger.Post(link+"/code", "code", mailedCode(t, site))
	stranger.Get(stay.Path).Has("Find your stay").Lacks("Plain Loft")
}

func TestALapsedCheckoutLinkShowsTodaysPrice(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	home, visitor := site.Home("Plain Loft"), site.Visitor()
	first, second := reserve(site, visitor, home).Path, reserve(site, visitor, home).Path
	visitor.Get(first).Has("This offer has been replaced")

	site.Clock.Advance(31 * time.Minute)
	site.Edit(home, func(p *stays.Property) { p.NightlyRate = 12000 })
	visitor.Get(second).Has("This offer has expired", "€390.00").Submit("/offers").Has("Confirm your booking", "€390.00")

	site.Reserve(home, july)
	visitor.Get(second).Has("Those nights are taken.")
	visitor.Get(second + "x").Expect(http.StatusNotFound)
}

func TestAPriceThatChangesAtCheckoutIsOfferedAgain(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	home := site.Home("Plain Loft")
	checkout := reserve(site, site.Visitor(), home)
	site.Edit(home, func(p *stays.Property) { p.NightlyRate = 12000 })

	again := checkout.Submit(checkout.Path, ada...).Has("Nothing is booked yet", "€390.00")
	expectCalendar(t, site, home)
	code := again.Submit(again.Path).Has("We sent a code to ada@example.com.")

	// The hold runs out and the price changes once more, so the code alone does not book.
	site.Clock.Advance(20 * time.Minute)
	site.Edit(home, func(p *stays.Property) { p.NightlyRate = 13000 })
	last := code.Submit("/code", "code", mailedCode(t, site)).Has("Book for €420.00")
	expectCalendar(t, site, home)
	last.Submit(last.Path).Has("You are booked.", "€420.00")
}

func TestAHomeOnRequestIsNotBookedByTheCode(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	home := site.Home("Plain Loft", func(p *stays.Property) { p.OnRequest = true })
	checkout := reserve(site, site.Visitor(), home).Has("booked on request")
	checkout.Submit(checkout.Path, ada...).Submit("/code", "code", mailedCode(t, site)).Has("This stay is not booked yet.")
	expectCalendar(t, site, home, "hold 2027-07-10 to 2027-07-13")
}
