package guest_test

import (
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/card"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/browsertest"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/photos"
	"innkeep/web/webtest"
)

const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><path d="M0 0h3v2H0z" fill="#9cc"/></svg>`

// The operator's colour is a pale one, which the pages must darken to stay legible.
func TestBookingByFormInABrowser(t *testing.T) {
	site := webtest.New(t)
	home := furnished(site)
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		site.Operator.Colour = "#ffcc00"
		if err := accounts.UpdateOperator(t.Context(), tx, by, site.Operator); err != nil {
			return err
		}
		return photos.Add(t.Context(), tx, by, home.ID, photos.Drawing([]byte(drawing)), "")
	})
	b := browsertest.Open(t)
	b.Visit(site.URL + front(site))
	b.Inspect("guest-front")
	b.Follow(".listings a")

	b.Click("#day-2027-07-10")
	b.WaitText("Now choose the day you leave.")
	b.Type("#day-2027-07-12", "\r")
	b.WaitText("€230.00")
	b.Fill("#trip [name=check_out]", "2027-07-13")
	b.WaitText("€330.00")
	b.Inspect("guest-home")

	b.Follow("#quote form button")
	b.Inspect("guest-checkout")
	b.Type("[name=name]", "Ada Byron")
	b.Type("[name=email]", "ada@example.com\r")
	b.WaitText("We sent a code")
	b.Inspect("guest-code")
	b.Type("[name=code]", mailedCode(t, site)+"\r")
	b.WaitText("You are booked.")
	expectCalendar(t, site, home, "stay 2027-07-10 to 2027-07-13")
	b.Inspect("guest-stay")

	b.Follow(`a[href$="/guide"]`)
	if text := b.Text("main"); !strings.Contains(text, "The bins are in the yard.") {
		t.Errorf("the guidebook shows %q", text)
	}
	b.Inspect("guest-guide")

	arrival, err := access.ArrivalPath(t.Context(), site.DB, site.Operator.ID, home.ID)
	if err != nil {
		t.Fatal(err)
	}
	b.Visit(site.URL + arrival)
	b.Inspect("guest-arrival")
}

func TestBookingAndChangingByChatInABrowser(t *testing.T) {
	site := webtest.New(t)
	home := site.Home("Plain Loft")
	site.Home("Dear Loft", func(p *stays.Property) { p.NightlyRate = 20000 })
	b := browsertest.Open(t)
	say := func(text string) {
		b.Type("#composer textarea", text+"\r")
		b.WaitFor("body:not(:has([data-working], .sending))")
	}
	b.Visit(site.URL + front(site) + "/chat")
	say(wish)
	if announced := browsertest.Eval[string](b, `document.getElementById("announcer").textContent`); !strings.Contains(announced, "€330.00") {
		t.Errorf("a screen reader is told %q", announced)
	}
	b.Type(".choice button", "\r")
	b.WaitFor(".offer.live")
	b.Inspect("guest-chat")
	b.Type(".offer .primary", "\r")
	b.WaitFor("body:has([data-asks=contact]):not(:has([data-working]))")

	b.Visit(site.URL + front(site) + "/chat")
	say("Ada Byron, ada@example.com")
	say(mailedCode(t, site))
	expectCalendar(t, site, home, "stay 2027-07-10 to 2027-07-13")

	post(t, site, card.Prose{Body: "Your keys are ready."})
	b.WaitText("Your keys are ready.")

	b.Follow(`.card a[href*="/stays/"]`)
	b.Follow(`aside form:first-child button`)
	say("20 to 24 July")
	b.Click(".offer.live .primary")
	b.WaitFor("body:not(:has(.offer.live, [data-working]))")
	expectCalendar(t, site, home, "stay 2027-07-20 to 2027-07-24")
}
