package signin_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/mail/mailtest"
	"innkeep/web/webtest"
)

func newestCode(site *webtest.Site) string {
	mails := mailtest.Queued(site.T, site.DB)
	return mails[len(mails)-1].Subject[:6]
}

func TestSignInByMailedCode(t *testing.T) {
	site := webtest.New(t)
	user, browser := site.Hire(accounts.Staff), site.Visitor()
	asked := browser.Get("/staff/nowhere?page=2").Submit("/sign-in", "email", " "+user.Email).Expect(http.StatusOK)
	code := newestCode(site)

	site.Visitor().Post("/sign-in", "email", user.Email) // a stranger cannot void the code
	asked.Submit("/code", "code", "wrong").Expect(http.StatusUnprocessableEntity).Has("not the code")
	if landed := asked.Submit("/code", "code", code[:3]+" "+code[3:]).Has(user.Name); landed.Path != "/staff/nowhere" {
		t.Errorf("signed in to %s, not to the page asked for", landed.Path)
	}
	asked.Submit("/code", "code", code).Has("expired")

	browser.Post("/sign-out").Has("You are signed out")
	browser.Get("/staff/nowhere").Has("Mail me a code")
}

func TestAnUnknownAddressGetsTheSameAnswers(t *testing.T) {
	site := webtest.New(t)
	asked := site.Visitor().Post("/sign-in", "email", "nobody@example.com").Expect(http.StatusOK).Has("code is on its way")
	for range 4 {
		asked.Submit("/code", "code", "wrong").Has("not the code")
	}
	asked.Submit("/code", "code", "wrong").Has("locked")
	if mails := mailtest.Queued(t, site.DB); len(mails) != 0 {
		t.Errorf("mailed a stranger: %v", mails)
	}
}

func TestAnAddressInTwoTeamsChooses(t *testing.T) {
	site := webtest.New(t)
	user := site.Hire(accounts.Staff)
	site.Rival().Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := accounts.AddUser(t.Context(), tx, by, accounts.User{Name: "Sam at home", Email: user.Email, Role: accounts.Owner})
		return err
	})
	choices := site.Visitor().Post("/sign-in", "email", user.Email).Submit("/code", "code", newestCode(site)).Has("staff", "owner")
	choices.Submit(choices.Find("form").Last().AttrOr("action", "")).Has("Sam at home")
}

func TestAnInvitationWorksOnceAndLeadsNowhereElse(t *testing.T) {
	site := webtest.New(t)
	user := site.Hire(accounts.Owner)
	link, stale := site.InvitationURL(user), site.InvitationURL(user)
	site.Visitor().Get(link).Has(user.Name) // looking does not use it up
	answer := site.Visitor().Direct().Post(link, "next", "//elsewhere.example/staff/").Expect(http.StatusSeeOther)
	if to := answer.Header.Get("Location"); to != "/owner/calendar" {
		t.Errorf("led to %s", to)
	}
	site.Visitor().Post(link).Expect(http.StatusNotFound)
	site.Clock.Advance(8 * 24 * time.Hour)
	site.Visitor().Get(stale).Expect(http.StatusNotFound).Has("no longer works")
}

func TestASessionEnds(t *testing.T) {
	site := webtest.New(t)
	leaver, idler := site.As(accounts.Staff), site.As(accounts.Staff)
	for _, active := range []bool{false, true} {
		leaver.User.Active = active
		site.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return accounts.UpdateUser(t.Context(), tx, by, leaver.User) })
		leaver.Get("/staff/nowhere").Has("Mail me a code")
	}
	idler.Get("/staff/nowhere").Has(idler.User.Name)
	site.Clock.Advance(accounts.SessionLifetime)
	idler.Get("/staff/nowhere").Has("Mail me a code")
}

func TestARefusedFoundingKeepsTheLinkAndWhatWasTyped(t *testing.T) {
	site := webtest.New(t)
	var secret string
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		secret, err = accounts.InviteFounder(t.Context(), tx, by.At)
		return err
	})
	site.Visitor().Get(accounts.InvitationPath(secret)).
		Submit(secret, "business", "Hill <Huts>", "slug", site.Operator.Slug, "name", "Ida Lund", "email", "ida@example.com").
		Expect(http.StatusConflict).Has("is taken").
		Submit(secret, "slug", "hill-huts").Has("Hill <Huts>", "Ida Lund manager")
}
