package manager_test

import (
	"fmt"
	"net/http"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/issues/alerts"
	"innkeep/issues/issuestest"
	"innkeep/web/webtest"
)

func TestTheRotaIsSavedInTheOrderGiven(t *testing.T) {
	site := webtest.New(t)
	rui, eva := issuestest.Hire(site.Inn, "Rui Costa"), issuestest.Hire(site.Inn, "Eva Lind")
	site.As(accounts.Manager).Get("/manage/rota").Has("The rota is empty").
		Submit("/rota", "person_1", fmt.Sprint(rui.ID)).
		Submit("/rota", "person_2", fmt.Sprint(eva.ID), "order_2", "1", "from_2", "22:00", "until_2", "06:00").Has("The rota is saved")
	rota, err := alerts.LoadRota(t.Context(), site.DB, site.Operator.ID)
	if err != nil || len(rota) != 2 || rota[0].User != eva.ID || rota[0].Starts != 22*60 || len(rota[1].Weekdays) != 7 {
		t.Errorf("%+v, %v", rota, err)
	}
}

func TestHoursTimeOffServicesAndWebhooksAreEdited(t *testing.T) {
	site := webtest.New(t)
	rui, manager := issuestest.Hire(site.Inn, "Rui Costa"), site.As(accounts.Manager)
	path := fmt.Sprint("/manage/rota/hours/", rui.ID)
	manager.Get(path).Submit(path, "Monday", "mornings").Expect(http.StatusUnprocessableEntity).Has("write hours as 09:00-18:00")
	manager.Get(path).Submit(path, "Saturday", "", "trades", "plumbing").Submit("/time-off", "first_day", "2027-07-01", "last_day", "2027-07-09")
	manager.Get("/manage/rota/hours").Has("Mon–Fri 09:00-18:00", "Plumbing", "Off 1–9 Jul 2027")

	manager.Get("/manage/services").Submit("/services", "name", "Mid-stay clean", "price", "45").Has("Mid-stay clean · 60 min · €45.00")
	hooks := manager.Get("/manage/rota/webhooks")
	hooks.Submit("/webhooks", "url", "ftp://example.com").Expect(http.StatusUnprocessableEntity)
	hooks.Submit("/webhooks", "url", "https://example.com/secret-topic").Has("example.com").Lacks("secret-topic")
}
