package manager_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/browsertest"
	"innkeep/web/webtest"
)

func TestTheFirstRunNeedsOnlyABrowser(t *testing.T) {
	site := webtest.New(t)
	channel := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nUID:1\r\nDTSTART;VALUE=DATE:20270611\r\nDTEND;VALUE=DATE:20270615\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n")
	}))
	t.Cleanup(channel.Close)
	var invitation string
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		invitation, err = accounts.InviteFounder(t.Context(), tx, by.At)
		return err
	})
	browser := browsertest.Open(t)
	submit := func(fields ...string) {
		for i := 0; i < len(fields); i += 2 {
			browser.Fill("[name="+fields[i]+"]", fields[i+1])
		}
		browser.Follow("form:has([name=" + fields[0] + "]) .button.primary")
	}
	nextStep := func(done string) {
		browser.Visit(site.URL + "/manage/start")
		browser.WaitText(done + " of 6 steps done")
		browser.Follow(".checklist .primary")
	}

	browser.Visit(site.URL + accounts.InvitationPath(invitation))
	submit("business", "Hill Huts", "slug", "hill-huts", "name", "Ida Lund", "email", "ida@example.com")
	nextStep("0")
	submit("name", "Top Hut", "city", "Bergen", "timezone", "Europe/Oslo", "max_guests", "2", "nightly_rate", "900", "currency", "NOK")
	nextStep("1")
	submit("url", channel.URL+"/top-hut.ics")
	nextStep("2")
	browser.Follow(`a[href$="/sections/new"]`)
	submit("title", "Parking", "body", "Park by the red barn.")
	nextStep("3")
	submit("phone", "+47 55 00 00 00")
	nextStep("4")
	browser.Type("#composer textarea", "Is there parking at Top Hut?\r")
	browser.WaitText("red barn")
	nextStep("5")
	submit("origins", "https://hill-huts.example")
	if code := browsertest.Eval[string](browser, `document.querySelector("[data-copy]").dataset.copy`); !strings.Contains(code, "/o/hill-huts/widget.js") {
		t.Errorf("the embed code is %q", code)
	}
	browser.Visit(site.URL + "/manage/start")
	browser.WaitText("6 of 6 steps done")
	browser.Visit(site.URL + "/staff/calendar/top-hut")
	browser.WaitText("11–15 Jun 2027")
}
