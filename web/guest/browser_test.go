package guest_test

import (
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/browsertest"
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
