package reports_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/memory"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/browsertest"
	"innkeep/internal/i18n"
	"innkeep/issues"
	"innkeep/issues/issuestest"
	"innkeep/stays"
	"innkeep/stays/staystest"
	"innkeep/web/webtest"
)

// converse has a guest write, and staff answer after a wait unless that is zero.
func converse(site *webtest.Site, wait time.Duration) {
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		ctx, said := site.T.Context(), memory.Message{Role: memory.Guest, Text: "Hello", CreatedAt: by.At}
		ref, secret, err := memory.Start(ctx, tx, by, memory.State{Language: i18n.English})
		if err != nil {
			return err
		}
		if _, _, err := memory.Receive(ctx, tx, secret, 0, &said, ""); err != nil || wait == 0 {
			return err
		}
		if _, err := memory.OpenHandoff(ctx, tx, by, memory.Handoff{Conversation: ref.ID, Message: said.ID, Reason: memory.AskedForPerson}); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO messages (operator_id, conversation_id, role, text, created_at) VALUES ($1, $2, 'staff', 'Hello', $3)`,
			by.Operator, ref.ID, by.At.Add(wait))
		return err
	})
}

// business has an owned home with a stay and a repair, another with a channel's stay, and four chats.
func business(t *testing.T) (site *webtest.Site, owner accounts.User) {
	site = webtest.New(t)
	owner = site.Hire(accounts.Owner)
	stay := site.Reserve(site.Home("Dune Hut", func(p *stays.Property) { p.OwnerID = &owner.ID }), staystest.Nights("2027-06-01", "2027-06-08"),
		func(b *stays.Booking) { b.Name = "=1+1" })
	site.Reserve(site.Home("Reef Flat"), staystest.Nights("2027-05-20", "2027-05-25"), func(b *stays.Booking) { b.Source, b.Email = "airbnb", "al@example.com" })
	ref := issuestest.Report(site.Inn, stay, "The kitchen tap is leaking").Issue.Ref
	site.Clock.Advance(3 * time.Hour)
	issuestest.Amend(site.Inn, ref, func(t *issues.Triage) { t.Title, t.Cost, t.Status = "@SUM(A1)", 45_00, issues.Resolved })
	for _, wait := range []time.Duration{0, 0, 0, 12 * time.Minute} {
		converse(site, wait)
	}
	return site, owner
}

func TestTheDashboardMeasuresTheLastDays(t *testing.T) {
	site, _ := business(t)
	site.As(accounts.Manager).Get("/manage/dashboard").Expect(200).
		Has("Occupancy 20%", "Settled alone 75%", "3 of 4 chats", "Time to answer 12 min", "Time to fix 3 h")
	site.As(accounts.Manager).Get("/manage/dashboard?days=7").Expect(200).Has("Occupancy 50%")
	site.Rival().As(accounts.Manager).Get("/manage/dashboard").Expect(200).Has("Occupancy –", "No guest has written")
}

func TestAnOwnersStatementHasOnlyTheirHomes(t *testing.T) {
	site, owner := business(t)
	other := "?owner=" + strconv.FormatInt(site.Hire(accounts.Owner).ID, 10)
	site.SignIn(owner).Get("/owner/statements"+other).Expect(200).Has("Dune Hut", "€730.00", "€45.00").Lacks("Reef Flat")
	site.SignIn(owner).Get("/owner/statements.csv?month=2027-05").Expect(200).Has("Dune Hut").Lacks("Reef Flat")
	site.As(accounts.Manager).Get("/owner/statements.csv?month=2027-05").Expect(200).Has("Reef Flat,EUR,5,530.00")
	site.As(accounts.Manager).Get("/owner/statements?month=May").Expect(422)
}

func TestExportsHoldNoFormulaAndImportAgainUnchanged(t *testing.T) {
	site, _ := business(t)
	manager := site.As(accounts.Manager)
	manager.Get("/manage/data/issues.csv").Expect(200).Has(",'@SUM(A1),", ",45.00,")
	file := manager.Get("/manage/data/reservations.csv").Expect(200).Has(",'=1+1,")
	site.API().Send("POST", "/api/v1/imports/reservations", strings.NewReader(file.Body)).Expect(200).Has(`"added":0,"changed":0,"unchanged":2`)
}

func TestAManagerReadsTheReportsAndErasesAGuestInABrowser(t *testing.T) {
	site, _ := business(t)
	browser := browsertest.Open(t)
	browser.SignIn(site.InvitationURL(site.Hire(accounts.Manager)))
	for name, path := range map[string]string{"dashboard": "/manage/dashboard", "statement": "/owner/statements"} {
		browser.Visit(site.URL + path)
		browser.Inspect(name)
	}
	browser.Visit(site.URL + "/manage/data")
	browser.Inspect("data")
	browser.Fill("[name=who]", "al@example.com")
	browser.Follow("form[action$=guest] button")
	browser.Inspect("guest-data")
	browser.Follow("form[action$=erase] button")
	browser.WaitText("The guest has been erased")
	site.As(accounts.Manager).Post("/manage/data/guest", "who", "al@example.com").Expect(422).Has("Nothing is on record")
}
