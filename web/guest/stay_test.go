package guest_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/issues/issuestest"
	"innkeep/knowledge"
	"innkeep/knowledge/knowledgetest"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/staystest"
	"innkeep/web/webtest"
)

const day = 24 * time.Hour

// furnished adds a home with a section for each audience.
func furnished(site *webtest.Site) *stays.Property {
	home := site.Home("Plain Loft", func(p *stays.Property) { p.Address = "Calle Mayor 4" })
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := knowledge.Append(site.T.Context(), tx, by, home.ID, []knowledge.Draft{
			{Title: "Parking", Body: "Park in the square. <script>alert(1)</script>", Audience: knowledge.Public},
			{Title: "Rubbish", Body: "The bins are in the yard.", Audience: knowledge.Guests},
			{Title: "Wi-Fi", Body: "The password is **olive-tree-77**.", Audience: knowledge.InStay},
			{Title: "Stopcock", Body: "It is behind the boiler.", Audience: knowledge.Staff},
		}, "")
		return err
	})
	return home
}

func stayLink(site *webtest.Site, r stays.Reservation) (path string) {
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		secret, err := access.NewLink(site.T.Context(), tx, by, r)
		path = access.LinkPath(secret)
		return err
	})
	return path
}

func TestAStayLinkShowsTheWayInOnlyDuringTheStay(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	home := furnished(site)
	r := site.Reserve(home, july)
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.SetDoorCode(t.Context(), tx, by, r.ID, "4471-K")
		return err
	})
	guest, link := site.Visitor(), stayLink(site, r)
	guest.Get(homePath(site, home)).Has("Park in the square. <script>alert(1)</script>").Lacks("bins", "olive-tree")

	stay := guest.Get(link).Has("Calle Mayor 4", "will be shown here from", "€330.00").Lacks("4471-K", "olive-tree").Path
	if strings.Contains(stay, link) {
		t.Errorf("the token stays in the address %s", stay)
	}
	guest.Get(stay+"/guide").Has("The bins").Lacks("olive-tree", "boiler")

	site.Clock.Advance(34 * day)
	guest.Get(stay).Has("4471-K", "olive-tree-77")
	guest.Get(stay + "/guide").Has("olive-tree-77").Lacks("boiler")

	site.Clock.Advance(3 * day)
	guest.Get(stay).Lacks("4471-K", "olive-tree", "Calle Mayor")
	guest.Get(link).Has("This stay is over").Lacks("Calle Mayor")
}

func TestRevokingALinkOrSigningOutActsAtOnce(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	r := site.Reserve(furnished(site), july)
	phone, tablet, link := site.Visitor(), site.Visitor(), stayLink(site, r)
	stay := phone.Get(link).Path

	tablet.Get(link).Submit("/forget")
	tablet.Get(stay).Lacks("Calle Mayor")
	phone.Get(stay).Has("Calle Mayor")

	site.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return access.RevokeLinks(t.Context(), tx, by, r) })
	phone.Get(stay).Lacks("Calle Mayor")
	phone.Get(link).Expect(http.StatusNotFound)
}

func TestAMailedCodeOpensEveryStayOfItsAddress(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	r := site.Reserve(site.Home("Plain Loft"), july)
	site.Reserve(site.Home("Later Loft"), staystest.Nights("2027-09-01", "2027-09-04"))

	ask := func(address string) webtest.Response {
		return site.Visitor().Get(front(site)+"/stays").Submit("/stays", "email", address).Expect(http.StatusOK)
	}
	known, unknown := ask(r.Email), ask("nobody@example.com")
	if strings.ReplaceAll(known.Text(), r.Email, "nobody@example.com") != unknown.Text() {
		t.Errorf("the answers differ:\n%s\n%s", known.Text(), unknown.Text())
	}
	unknown.Submit("/stays", "code", mailedCode(t, site)).Expect(http.StatusUnprocessableEntity)
	known.Submit("/stays", "code", mailedCode(t, site)).Has(r.Code, "Later Loft")
}

func TestTheArrivalLinkTakesAChannelsCodeAndLocks(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	home := furnished(site)
	site.Reserve(home, july, func(b *stays.Booking) { b.Source, b.ChannelCode = "airbnb", "HM4K2P9X" })
	path, err := access.ArrivalPath(t.Context(), site.DB, site.Operator.ID, home.ID)
	if err != nil {
		t.Fatal(err)
	}
	arrive := func(proof string) webtest.Response {
		return site.Visitor().Get(path).Lacks("Calle Mayor").Submit(path, "code", "hm4k2p9x", "proof", proof)
	}
	arrive("Berg").Has("Calle Mayor 4", "go to Airbnb").Lacks("€")
	arrive("Lund").Expect(http.StatusUnprocessableEntity).Has("We found no booking")
	for range passcode.MaxTries {
		arrive("Lund")
	}
	arrive("Berg").Has("locked").Lacks("Calle Mayor")
}

func TestTheStayPageShowsWiFiThatIsForAllGuests(t *testing.T) {
	site := webtest.New(t)
	home := site.Home("Plain Loft")
	knowledgetest.Write(site.Inn, home.ID, "## Wi-Fi [guests]\n\nThe password is olive-tree-77.\n\n## Rubbish [guests]\n\nThe bins are in the yard.")
	site.Visitor().Get(stayLink(site, site.Reserve(home, issuestest.ThisWeek))).Has("olive-tree-77").Lacks("bins")
}
