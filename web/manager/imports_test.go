package manager_test

import (
	"bytes"
	"slices"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/internal/browsertest"
	"innkeep/internal/sheet"
	"innkeep/web/webtest"
)

func TestAFileThatIsNoSheetIsRefusedOnTheImportPage(t *testing.T) {
	manager := webtest.New(t).As(accounts.Manager)
	manager.Upload("/manage/imports/properties", "file", "homes.pdf", []byte("%PDF-1.7")).Expect(422).Has("The file is a PDF")
	manager.Upload("/manage/imports/properties", "file", "homes.csv", append([]byte("name,city\n"), bytes.Repeat([]byte("a,b\n"), sheet.MaxRows+1)...)).Expect(413).Has("100,000 rows")
	blank := manager.Get("/manage/imports/homes.csv").Expect(200).Body
	manager.Upload("/manage/imports/properties", "file", "homes.csv", []byte(blank)).Expect(200).Has("no homes under it")
}

func TestAnExportIsCorrectedAndImportedInABrowser(t *testing.T) {
	site := webtest.New(t)
	home := site.Home("Dune Hut")
	manager := site.Hire(accounts.Manager)
	preview := site.SignIn(manager).Upload("/manage/imports/reservations", "file", "reservations.csv", []byte(
		"Book number,Who,Check-in,Check-out,Status,Persons,Price,Unit type\n"+
			"4000000001,Ana Gil,01/07/2027,01/08/2027,ok,2,2400 EUR,Beach bliss\n"+
			"4000000002,Ben Oak,02/09/2027,03/10/2027,cancelled_by_guest,2,2100 EUR,Beach bliss\n")).Expect(200)
	site.Rival().As(accounts.Manager).Get(preview.Path).Expect(404)

	browser := browsertest.Open(t)
	browser.SignIn(site.InvitationURL(manager))
	browser.Visit(site.URL + preview.Path)
	browser.Inspect("import-questions")
	browser.Follow("a[href$=day-first]")
	browser.Fill("[name=home]", home.Slug)
	browser.Follow("form[action*=listings] button")
	browser.Fill(".mapping > :nth-child(2) select", "guest")
	browser.Follow("#columns button")
	browser.WaitText("Ana Gil")
	browser.Inspect("import-preview")
	if got := site.Calendar(home); len(got) > 0 {
		t.Fatalf("the preview took nights: %q", got)
	}
	browser.Follow(".page-head button.primary")
	browser.WaitText("Added 2 reservations")
	if got := site.Calendar(home); !slices.Equal(got, []string{"stay 2027-07-01 to 2027-08-01"}) {
		t.Errorf("calendar: %q", got)
	}
	browser.Visit(site.URL + "/manage/imports")
	browser.WaitText("Beach bliss")
	browser.Inspect("imports")
}
