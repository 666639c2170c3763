package manager_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/internal/mail/mailtest"
	"innkeep/web/webtest"
)

func TestAnOwnerIsAddedGivenHomesAndShutOut(t *testing.T) {
	site := webtest.New(t)
	sea, hill, manager := site.Home("Sea View"), site.Home("Hill Top"), site.As(accounts.Manager)
	person := manager.Get("/manage/team").Submit("/team", "name", "Ida Lund", "email", "ida@example.com", "role", "owner").
		Submit("/homes", "home", fmt.Sprint(sea.ID)).Has("now has 1 home")
	if mails := mailtest.Queued(t, site.DB); len(mails) != 1 || !strings.Contains(mails[0].Text, site.URL+"/sign-in") {
		t.Errorf("the welcome is %+v", mails)
	}
	manager.Get("/manage/team").Submit("/team", "name", "Ida again", "email", "IDA@example.com").Expect(http.StatusConflict).Has("already in the team")

	owner := site.Visitor()
	owner.Post(person.Submit("/invitation").Find(".copy input").AttrOr("value", "")).Has("Sea View").Lacks("Hill Top")
	person.Submit("/homes", "home", fmt.Sprint(hill.ID))
	owner.Get("/owner/calendar").Has("Hill Top").Lacks("Sea View")

	person.Submit(person.Path, "role", "staff", "active", "").Has("No access")
	owner.Get("/owner/calendar").Has("Mail me a code")
	manager.Get("/manage/properties").Lacks("Ida Lund")
	manager.Get("/manage/audit?q=owner").Has("Property owner changed hill-top", "Marta Gil").Lacks("Property added")
}

func TestTheLastManagerStays(t *testing.T) {
	site := webtest.New(t)
	manager := site.As(accounts.Manager)
	path := fmt.Sprint("/manage/team/", manager.User.ID)
	manager.Get(path).Submit(path, "role", "staff").Expect(http.StatusConflict).Has("only manager")
	site.Hire(accounts.Manager)
	manager.Get(path).Submit(path, "role", "staff").Expect(http.StatusOK).Has("no longer a manager")
}

func TestATokenWorksUntilItIsRevoked(t *testing.T) {
	site := webtest.New(t)
	manager := site.As(accounts.Manager)
	secret := manager.Get("/manage/tokens").Submit("/tokens", "name", "Ledger").Find(".copy input").AttrOr("value", "")
	site.Bearer(secret).Get("/api/v1/users").Expect(http.StatusOK).Has("Marta Gil")
	manager.Get("/manage/tokens").Has("last used").Lacks(secret).Submit("/revoke")
	site.Bearer(secret).Get("/api/v1/users").Expect(http.StatusUnauthorized)
}

func TestSettingsReachTheGuestsSite(t *testing.T) {
	site := webtest.New(t)
	manager := site.As(accounts.Manager)
	manager.Get("/manage/settings").Submit("/settings", "name", "Dune Lets", "colour", "red").Expect(http.StatusUnprocessableEntity).
		Submit("/settings", "colour", "#aa3355").Has("Saved")
	logo := manager.Upload("/manage/settings/logo", "logo", "logo.png", photo(t))
	site.Visitor().Get("/o/" + site.Operator.Slug).Has("Dune Lets")
	site.Visitor().Get(logo.Find(".logo-preview").AttrOr("src", "")).Expect(http.StatusOK)
	logo.Submit("/logo/remove").Lacks("logo-preview")
}
