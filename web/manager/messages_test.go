package manager_test

import (
	"net/http"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/web/webtest"
)

func TestAManagerEditsAMessage(t *testing.T) {
	site := webtest.New(t)
	site.Home("Sea View")
	manager := site.As(accounts.Manager)
	const path = "/manage/messages/before_arrival/es"
	page := manager.Get(path).Has("Hasta pronto en Valencia")
	page.Submit("/es", "body", "Hola {guest}").Expect(http.StatusUnprocessableEntity).Has("{guest} cannot be filled in")
	page.Submit("/es", "body", "El código de la puerta es 4711.").Expect(http.StatusUnprocessableEntity).Has("put it in the manual")
	page.Submit("/timing", "days_before", "0").Expect(http.StatusUnprocessableEntity).Has("from 1 to 30")
	page.Submit("/es", "body", "Te esperamos en {home}.").Has("Te esperamos en Sea View.").
		Submit("/timing", "days_before", "5", "time", "11:30")

	manager.Get("/manage/messages").Has("5 days before arrival, at 11:30 Your words").Submit("/messages", "from", "22:00").Has("Saved")
	manager.Get("/manage/messages/before_arrival/en").Lacks("Te esperamos")
	manager.Post(path, "restore", "true").Lacks("Te esperamos")
	manager.Post("/manage/messages/confirmation/en/timing", "time", "10:00").Expect(http.StatusNotFound)
}
