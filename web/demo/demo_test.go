package demo_test

import (
	"net/http"
	"testing"

	"innkeep/components/tour"
	"innkeep/internal/accounts"
	"innkeep/internal/browsertest"
	"innkeep/internal/mail"
	"innkeep/stays"
	"innkeep/stays/staystest"
	"innkeep/web/demo"
	"innkeep/web/webtest"
)

func staged(t *testing.T) (*webtest.Site, demo.Stage) {
	site := webtest.New(t)
	here := site.Reserve(site.Home("Plain Loft"), staystest.Nights("2027-06-06", "2027-06-10"))
	coming := site.Reserve(site.Home("Later Loft"), staystest.Nights("2027-07-10", "2027-07-13"), func(b *stays.Booking) { b.Email = "dan@example.com" })
	stage := demo.Stage{Operator: site.Operator, Mailbox: mail.NewMailbox(site.Clock), Cast: map[tour.Part]string{
		tour.InHouse: here.Email, tour.TwoStays: coming.Email,
		tour.Staff: site.Hire(accounts.Staff).Email, tour.Manager: site.Hire(accounts.Manager).Email, tour.Owner: site.Hire(accounts.Owner).Email,
	}}
	demo.Mount(site.Server, stage)
	return site, stage
}

func TestTheSwitcherExistsInTheDemoAlone(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	site.Hire(accounts.Manager)
	site.Visitor().Post(tour.Manager.Path()).Expect(http.StatusNotFound)
	site.Visitor().Get(tour.MailPath).Expect(http.StatusNotFound)
	site.Visitor().Get("/o/" + site.Operator.Slug + "/stays").Lacks("Demo")
}

func TestEachPartHasItsOwnRights(t *testing.T) {
	t.Parallel()
	site, _ := staged(t)
	player := site.Visitor()
	player.Get("/").Has("Pick someone to be")
	player.Post(tour.InHouse.Path()).Has("Plain Loft").Lacks("Later Loft")
	stay := player.Post(tour.TwoStays.Path()).Has("Later Loft").Lacks("Plain Loft").Path
	player.Post(tour.Visitor.Path())
	player.Get(stay).Has("Find your stay", "dan@example.com")

	player.Post(tour.Owner.Path(), "next", "//example.com").Expect(http.StatusOK).Has("Olga Weiss", "View as")
	player.Get("/manage/team").Expect(http.StatusForbidden)
}

func TestTheMailboxShowsMailAsText(t *testing.T) {
	t.Parallel()
	site, stage := staged(t)
	err := stage.Mailbox.Send(t.Context(), mail.Message{To: "ada@example.com", Subject: "204817 is your code", Text: "<b>See</b> http://localhost/s/abc."})
	if err != nil {
		t.Fatal(err)
	}
	page := site.Visitor().Get(tour.MailPath).Has("<b>See</b>")
	if link := page.Find(".letter a").AttrOr("href", ""); link != "http://localhost/s/abc" {
		t.Errorf("the link is %q", link)
	}
	site.Visitor().Get(tour.CodePath).Has("204817", "ada@example.com")
}

func TestEverythingOnTheTourLeadsSomewhere(t *testing.T) {
	t.Parallel()
	site, _ := staged(t)
	tries := site.Visitor().Get(tour.Path).Find(".tries button")
	if tries.Length() == 0 {
		t.Fatal("the tour has nothing to try")
	}
	for _, try := range tries.EachIter() {
		name, value := try.AttrOr("name", ""), try.AttrOr("value", "")
		page := site.Visitor().Post(try.Closest("form").AttrOr("action", ""), name, value).Expect(http.StatusOK)
		if name == "next" && page.Path != value || name == "text" && page.Find(".by-agent").Length() != 1 {
			t.Errorf("%q leads to %s: %.300s", value, page.Path, page.Text())
		}
	}
}

func TestTheDemosPagesInABrowser(t *testing.T) {
	site, stage := staged(t)
	b := browsertest.Open(t)
	b.Visit(site.URL + tour.Path)
	b.Inspect("demo-tour")

	b.Visit(site.URL + tour.MailPath)
	if err := stage.Mailbox.Send(t.Context(), mail.Message{To: "ada@example.com", Subject: "Your stay", Text: "See you soon."}); err != nil {
		t.Fatal(err)
	}
	b.WaitText("See you soon.")
	b.Inspect("demo-mailbox")

	b.Phone()
	b.Click(".demo-bar .opener")
	b.Follow(`#parts [formaction$="/in-house"]`)
	b.WaitText("You are staying here")

	b.Visit(site.URL + "/o/" + site.Operator.Slug + "/widget")
	b.Inspect("widget-frame")
}
