package staff_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/internal/browsertest"
	"innkeep/issues"
	"innkeep/issues/issuestest"
	"innkeep/knowledge/knowledgetest"
	"innkeep/stays"
	"innkeep/stays/staystest"
	"innkeep/web"
	"innkeep/web/webtest"
)

func siteWithIssue(t *testing.T, text string) (*webtest.Site, stays.Reservation, issues.Issue) {
	site := webtest.New(t)
	stay := site.Reserve(site.Home("Casa Azul"), issuestest.ThisWeek)
	return site, stay, issuestest.Report(site.Inn, stay, text).Issue
}

func TestStaffWorkThroughAnIssue(t *testing.T) {
	site, _, issue := siteWithIssue(t, "The <b>oven</b> is broken")
	issuestest.Hire(site.Inn, "Rui Costa")
	staff := site.As(accounts.Staff)
	staff.Get("/staff/issues?q=OVEN").Has("The <b>oven</b> is broken")
	staff.Get("/staff/issues?urgency=urgent").Has("No issue matches")

	page := staff.Get(issue.Path()).Submit("/assignee", "contractor", "Acme Ovens").Expect(http.StatusOK).Has("assigned it to Acme Ovens")
	page = page.Submit("/visit", "day", "2027-06-11", "time", "13:00").Has("booked a visit for Fri 11 Jun, 13:00")
	page = page.Submit("/cost", "cost", "84,50").Has("€84.50")
	page.Submit("/blocks", "check_in", "2027-06-12", "check_out", "2027-06-15").Expect(http.StatusConflict)
	page = page.Submit("/blocks", "check_in", "2027-06-13", "check_out", "2027-06-15").Has("Put back on sale")
	page.Submit("/messages", "text", "Ask for a spare", "to", "staff").Has("left a private note")
	page.Submit("/status", "status", "resolved").Has("marked it resolved")
	staff.Get("/staff/issues").Has("Nothing to do here")
}

func TestAStaleFormChangesNothing(t *testing.T) {
	site, _, issue := siteWithIssue(t, "The oven is broken")
	first, second := site.As(accounts.Staff).Get(issue.Path()), site.As(accounts.Staff).Get(issue.Path())
	first.Submit("/assignee", "contractor", "Acme Ovens").Expect(http.StatusOK)
	second.Submit("/assignee", "contractor", "Best Ovens").Expect(http.StatusConflict).Has("meanwhile")
	if got := issuestest.Reread(site.Inn, issue.Ref).Contractor; got != "Acme Ovens" {
		t.Errorf("the issue is with %q", got)
	}
}

func TestAStaleFormDoesNotReplaceAVisit(t *testing.T) {
	site, _, issue := siteWithIssue(t, "The oven is broken")
	rui := fmt.Sprint(issuestest.Hire(site.Inn, "Rui Costa").ID)
	first, second := site.As(accounts.Staff).Get(issue.Path()), site.As(accounts.Staff).Get(issue.Path())
	first.Submit("/visit", "visitor", rui, "day", "2027-06-11", "time", "13:00").Expect(http.StatusOK)
	second.Submit("/visit", "visitor", rui, "day", "2027-06-10", "time", "09:00").Expect(http.StatusConflict).Has("Fri 11 Jun, 13:00").
		Submit("/visit").Has("moved the visit to Thu 10 Jun, 09:00")
}

func TestStaffReadTheHomesNotesBesideAnIssue(t *testing.T) {
	site, _, issue := siteWithIssue(t, "The tap drips")
	knowledgetest.Write(site.Inn, issue.PropertyID, "## Stopcock [staff]\n\nIt is behind the boiler.\n\n## Parking\n\nUse the square.")
	site.As(accounts.Staff).Get(issue.Path()).Has("behind the boiler").Lacks("Use the square")
}

func TestAStayWithNoPriceHasNoKnownBalance(t *testing.T) {
	site, stay, _ := siteWithIssue(t, "The tap drips")
	site.DB.MustExec(`UPDATE reservations SET total = NULL, quote = NULL`)
	site.As(accounts.Staff).Get("/staff/reservations").Has("balance unknown")
	site.API().Get("/api/v1/reservations/" + stay.Code).Has(`"balance":null`)
}

func TestAnOwnerSeesTheirOwnIssuesAndPhotosButNoNotes(t *testing.T) {
	site, _, issue := siteWithIssue(t, "The oven is broken")
	owner, other, staff := site.As(accounts.Owner), site.As(accounts.Owner), site.As(accounts.Staff)
	home, _ := stays.PropertyByID(t.Context(), site.DB, site.Operator.ID, issue.PropertyID)
	site.Edit(home, func(p *stays.Property) { p.OwnerID = &owner.User.ID })
	var photo bytes.Buffer
	_ = png.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)))
	staff.Upload(issue.Path()+"/photos", "photos", "oven.png", photo.Bytes()).Expect(http.StatusOK).Submit("/messages", "text", "The owner is stingy")

	page := owner.Get("/owner/issues/" + issue.Ref).Has("added a photo").Lacks("stingy")
	src := page.Find(".issue-photos img").AttrOr("src", "")
	owner.Get(src).Expect(http.StatusOK)
	other.Get(src).Expect(http.StatusNotFound)
	other.Get("/owner/issues").Lacks("oven")
}

func TestAReportIsFiledThoughItsPhotoIsRefused(t *testing.T) {
	site := webtest.New(t)
	home := site.Home("Casa Azul")
	site.As(accounts.Staff).Upload("/staff/issues/new", "photos", "notes.jpg", []byte("not a photo"), "property", home.Slug, "description", "The tap drips").
		Has("Filed as ISS-1", "not a photo that can be read")
}

func TestTodayPutsSameDayTurnoversFirst(t *testing.T) {
	site := webtest.New(t)
	quiet, busy := site.Home("Casa Azul"), site.Home("Casa Roja")
	site.Reserve(quiet, staystest.Nights("2027-06-04", "2027-06-07"))
	site.Reserve(busy, staystest.Nights("2027-06-04", "2027-06-07"))
	site.Reserve(busy, staystest.Nights("2027-06-07", "2027-06-08"))
	staff := site.As(accounts.Staff)
	staff.Get("/staff/today").Has("Turnovers 2", "Arrivals 1", "Same day", "Ready by 15:00")
	if first := staff.Get("/staff/today").Find(".agenda b").First().Text(); first != "Casa Roja" {
		t.Errorf("%s comes first", first)
	}
	staff.Get("/staff/today?day=tomorrow").Has("Turnovers 1", "Nobody arrives")
}

func TestTheBoardIsLiveAndWorksByKeyboard(t *testing.T) {
	site, stay, _ := siteWithIssue(t, "The oven is broken")
	browser := browsertest.Open(t)
	browser.Visit(site.URL + web.SignInPath)
	browser.Inspect("sign-in")
	browser.SignIn(site.InvitationURL(site.Hire(accounts.Manager)))
	browser.Visit(site.URL + "/staff/issues")
	issuestest.Report(site.Inn, stay, "We have no hot water")
	browser.WaitText("We have no hot water")
	browser.Inspect("issue-board")
	browser.Type("[data-key=c]", "j\r")
	browser.WaitText("Activity")
	browser.Type(".back", "s")
	browser.WaitText("marked it in progress")
	browser.Inspect("issue")
	for name, path := range map[string]string{
		"today": "/staff/today", "rota": "/manage/rota", "inbox": "/staff/inbox", "issue-new": "/staff/issues/new", "owner-issues": "/owner/issues",
	} {
		browser.Visit(site.URL + path)
		browser.Inspect(name)
	}
}
