package guest_test

import (
	"fmt"
	"net/http"
	"testing"

	"innkeep/web/webtest"
)

func TestRemindersAreStoppedByOneClickAndResumed(t *testing.T) {
	site := webtest.New(t)
	token := site.Server.Codes.Sign("reminders", fmt.Sprint(site.Operator.ID, "-digest"))
	path, guest := "/reminders/"+token, site.Visitor()
	guest.Get(path).Has("Stop the reminders")
	guest.Get(path + "x").Expect(http.StatusNotFound)
	guest.Direct().Post(path, "List-Unsubscribe", "One-Click").Expect(http.StatusOK)
	guest.Get(path).Has("no more reminders").Submit(token).Has("Stop the reminders")
}
