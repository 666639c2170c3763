package manager_test

import (
	"fmt"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/internal/browsertest"
	"innkeep/stays"
	"innkeep/stays/staystest"
	"innkeep/web/webtest"
)

func TestTheManagersPagesFitAndAreAccessible(t *testing.T) {
	site := webtest.New(t)
	owner, manager := site.Hire(accounts.Owner), site.As(accounts.Manager)
	site.Home("Sea View", func(p *stays.Property) {
		p.OwnerID = &owner.ID
		p.Seasons = []stays.Season{{Name: "August", FirstNight: staystest.Day("2027-08-01"), LastNight: staystest.Day("2027-08-31"), NightlyRate: 150_00}}
	})
	manager.Upload("/manage/properties/sea-view/photos", "photos", "a.png", photo(t))
	manager.Post("/manage/tokens", "name", "Ledger")
	browser := browsertest.Open(t)
	browser.SignIn(site.InvitationURL(manager.User))
	for name, path := range map[string]string{
		"homes": "properties", "home": "properties/sea-view", "home-photos": "properties/sea-view/photos",
		"home-terms": "properties/sea-view/terms", "home-arrival": "properties/sea-view/arrival",
		"team": "team", "person": fmt.Sprint("team/", owner.ID), "settings": "settings", "tokens": "tokens", "audit": "audit", "start": "start",
		"assistant": "assistant", "widget": "widget", "services": "services",
		"messages": "messages", "message": "messages/before_arrival/en",
	} {
		browser.Visit(site.URL + "/manage/" + path)
		browser.Inspect(name)
	}
	browser.Visit(site.URL + "/manage/properties/sea-view/rates?check_in=2027-07-30")
	browser.Fill("[name=check_out]", "2027-08-03")
	browser.WaitText("2 nights × €150.00")
	browser.Inspect("home-rates")
}
