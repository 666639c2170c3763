package api_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/knowledge"
	"innkeep/knowledge/knowledgetest"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/staystest"
	"innkeep/web/webtest"
)

// asker is a guest's conversation about the manuals.
type asker struct {
	client *webtest.Client
	path   string
}

func newAsker(site *webtest.Site, opening string) asker {
	var opened struct {
		ID    any
		Token string
	}
	site.Visitor().JSON(http.MethodPost, "/api/v1/conversations", fmt.Sprintf(`{"operator":%q%s}`, site.Operator.Slug, opening)).
		Expect(http.StatusCreated).Decode(&opened)
	return asker{site.Bearer(opened.Token), fmt.Sprint("/api/v1/conversations/", opened.ID)}
}

func askerWith(site *webtest.Site, stay stays.Reservation) asker {
	var link string
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		link, err = access.NewLink(site.T.Context(), tx, by, stay)
		return err
	})
	return newAsker(site, fmt.Sprintf(`,"stay_token":%q`, link))
}

func (a asker) ask(text string) webtest.Response {
	return a.client.JSON(http.MethodPost, a.path+"/messages", fmt.Sprintf(`{"text":%q}`, text)).Expect(http.StatusOK)
}

func TestTheWayInIsShownOnlyWhileTheStayAllowsIt(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	home := site.Home("Casa Naranjo")
	knowledgetest.Write(site.Inn, home.ID, knowledgetest.Manual)
	guest := askerWith(site, site.Reserve(home, staystest.Nights("2027-06-10", "2027-06-12")))

	newAsker(site, `,"property":"casa-naranjo"`).ask("What is the wifi password?").Has("guests who have booked", `"sources":[]`).Lacks(knowledgetest.WiFiPassword)
	guest.ask("What is the wifi password?").Has(knowledgetest.WiFiPassword, `{"property":"casa-naranjo","section":"Wi-Fi"}`)
	guest.ask("What is the door code?").Has("9 June, 15:00").Lacks(knowledgetest.DoorCode)
	site.Clock.Advance(3 * 24 * time.Hour)
	guest.ask("What is the door code?").Has(knowledgetest.DoorCode)
	guest.ask("Where is the spare key?").Lacks(knowledgetest.OfficeCode)

	var stored int
	if err := site.DB.Get(&stored, `SELECT count(*) FROM messages m WHERE strpos(m::text, $1) > 0`, knowledgetest.DoorCode); err != nil || stored > 0 {
		t.Errorf("%d stored messages hold the door code: %v", stored, err)
	}
	site.Clock.Advance(2*24*time.Hour + time.Hour)
	guest.client.Get(guest.path).Has("not available to you now").Lacks(knowledgetest.DoorCode)
}

func TestWithNoHomeInViewOnlyWhatHoldsEverywhereIsAnswered(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	site.Home("Annexe")
	knowledgetest.Write(site.Inn, site.Home("Casa Naranjo").ID, knowledgetest.Manual)
	knowledgetest.Write(site.Inn, knowledge.Shared, "## Luggage\n\nWe can keep bags at the office.\n\n## Rubbish\n\nTake it to the street.")
	guest := newAsker(site, "")
	guest.ask("Can I leave my luggage somewhere?").Has("at the office")
	guest.ask("Where do we put the rubbish?").Has("Annexe or Casa Naranjo").Lacks("to the street")
	guest.ask("Casa Naranjo").Has("green bin")
	guest.ask("Gibt es einen Grill?").Has("weitergegeben", `"sources":[]`)
	site.API().Get("/api/v1/questions").Has("Gibt es einen Grill?")
}
