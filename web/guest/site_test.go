package guest_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"innkeep/internal/mail/mailtest"
	"innkeep/stays"
	"innkeep/stays/staystest"
	"innkeep/web/webtest"
)

var july = staystest.Nights("2027-07-10", "2027-07-13")

const inJuly = "?check_in=2027-07-10&check_out=2027-07-13&guests=2"

func front(site *webtest.Site) string { return "/o/" + site.Operator.Slug }

func homePath(site *webtest.Site, home *stays.Property) string {
	return front(site) + "/homes/" + home.Slug
}

// mailedCode returns the code in the latest mail that has one.
func mailedCode(t *testing.T, site *webtest.Site) string {
	t.Helper()
	for _, m := range slices.Backward(mailtest.Queued(t, site.DB)) {
		if code := regexp.MustCompile(`\b\d{6}\b`).FindString(m.Subject); code != "" {
			return code
		}
	}
	t.Fatal("no code was mailed")
	return ""
}

func TestTheFrontPageListsWhatCanBeHad(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	site.Home("Dear Loft", func(p *stays.Property) { p.NightlyRate = 20000 })
	site.Home("Plain Loft")
	site.Home("Small Loft", func(p *stays.Property) { p.MaxGuests = 1 })
	site.Home("Hidden Loft", func(p *stays.Property) { p.Listed = false })
	site.Home("Far Loft", func(p *stays.Property) { p.City = "Porto" })
	site.Reserve(site.Home("Taken Loft"), july)
	visitor := site.Visitor()

	visitor.Get(front(site)).Expect(http.StatusOK).Has("5 homes", "from €100 a night").Lacks("Hidden Loft")
	found := visitor.Get(front(site) + inJuly + "&place=valencia").Has("€330.00 in all")
	names := found.Find(".listings h3").Map(func(_ int, s *goquery.Selection) string { return s.Text() })
	if !slices.Equal(names, []string{"Plain Loft", "Dear Loft"}) {
		t.Errorf("found %q", names)
	}
	visitor.Get(front(site) + "?check_in=2027-07-10&check_out=2027-07-01").Has("checkout has to be after the check-in")
	visitor.Get(front(site) + "?check_in=soon&page=99").Has("Please give a check-in and a checkout date.")
	visitor.Get(front(site) + "/homes/hidden-loft").Expect(http.StatusNotFound)
}

func TestAHomesPageSaysWhyAStayCannotBeHad(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	home := site.Home("Plain Loft", func(p *stays.Property) { p.MinNights, p.Address = 2, "Secret Street 4" })
	site.Reserve(home, july)
	for query, want := range map[string]string{
		inJuly: "Those nights are taken.",
		"?check_in=2027-08-01&check_out=2027-08-02":          "The minimum stay is 2 nights.",
		"?check_in=2027-08-01&check_out=2027-08-04&guests=9": "There is room for 4",
		"?check_in=2026-08-01&check_out=2026-08-04":          "Those dates are in the past.",
		"?check_in=2027-02-30&month=9999-12-01&turn=7":       "Please give a check-in and a checkout date.",
		"?check_in=2027-08-01&day=2027-08-04":                "€330.00",
	} {
		site.Visitor().Get(homePath(site, home)+query).Expect(http.StatusOK).Has(want).Lacks("Secret Street", "Nora")
	}
}

func TestPagesFollowTheBrowsersLanguageUntilOneIsChosen(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	home := site.Home("Plain Loft")
	visitor := site.Visitor().With("Accept-Language", "nl, de;q=0.8, en;q=0.5")
	visitor.Get(homePath(site, home)+inJuly).Has("Reservieren", "330,00")
	visitor.Get("/s/nothing").Expect(http.StatusNotFound).Has("Das hat nicht geklappt")
	visitor.Get(front(site) + "?lang=it")
	visitor.Get(homePath(site, home)).Has("Disponibilità")
}

func TestARefusalBeforeAnyHandlerIsInTheGuestsLanguage(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	visitor := site.Visitor().With("Accept-Language", "de")
	visitor.Get(front(site)+"/typo").Expect(http.StatusNotFound).Has("Unter dieser Adresse", site.Operator.Name)
	visitor.Post(front(site)+"/stays", "email", strings.Repeat("a", 100_000)).Expect(http.StatusRequestEntityTooLarge).Has("zu groß")
	visitor.Get("/typo").Expect(http.StatusNotFound).Has("There is nothing at this address")
}
