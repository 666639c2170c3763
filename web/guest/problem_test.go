package guest_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log/slog"
	"net/http"
	"testing"

	"github.com/riverqueue/river"

	"innkeep/agent/notify"
	"innkeep/internal/accounts"
	"innkeep/internal/browsertest"
	"innkeep/internal/jobs"
	"innkeep/internal/picture"
	"innkeep/issues"
	"innkeep/issues/issuestest"
	"innkeep/web/webtest"
)

func TestAReportIsFiledWhateverBecomesOfItsPhoto(t *testing.T) {
	site := webtest.New(t)
	stay := site.Reserve(site.Home("Casa Azul"), issuestest.ThisWeek)
	guest := site.Visitor()
	path := guest.Get(stayLink(site, stay)).Path + "/problem"
	var photo bytes.Buffer
	_ = png.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)))

	guest.Upload(path, "photos", "a.jpg", make([]byte, picture.MaxBytes+1), "text", "The oven is broken").Has("ISS-1", "over 15 MB")
	guest.Upload(path, "photos", "a.jpg", []byte("words"), "text", "The TV is broken").Has("ISS-2", "not a JPEG")
	sent := guest.Upload(path, "photos", "a.png", photo.Bytes(), "text", "The sofa is torn").Has("ISS-3").Find("img.sent").AttrOr("src", "")
	guest.Post(path, "text", " ").Expect(http.StatusUnprocessableEntity)

	if ids, err := issues.Photos(t.Context(), site.DB, site.Operator.ID, issuestest.Reread(site.Inn, "ISS-3").ID); err != nil || len(ids) != 1 {
		t.Errorf("photos: %v, %v", ids, err)
	}
	guest.Get(sent).Expect(http.StatusOK)
	site.Visitor().Get(sent).Expect(http.StatusNotFound)
	site.Visitor().Post(path, "text", "The bed is broken").Lacks("ISS-4")
}

func TestAGuestAndStaffSeeEachOtherWithoutReloading(t *testing.T) {
	site := webtest.New(t)
	workers := river.NewWorkers()
	(&notify.Notifier{DB: site.DB, Clock: site.Clock, Codes: site.Server.Codes, BaseURL: site.URL, Drain: site.Server.Agent.Drain}).AddWorkers(workers)
	runner, err := jobs.Start(t.Context(), jobs.Config{DB: site.DB, Clock: site.Clock, Log: slog.New(slog.DiscardHandler), Workers: workers})
	if err != nil {
		t.Fatal(err)
	}
	defer runner.Stop()
	stay, rui := site.Reserve(site.Home("Casa Azul"), issuestest.ThisWeek), issuestest.Hire(site.Inn, "Rui Costa")
	guest, staff := browsertest.Open(t), browsertest.Open(t)
	staff.SignIn(site.InvitationURL(site.Hire(accounts.Manager)))
	staff.Visit(site.URL + "/staff/issues")

	guest.Visit(site.URL + stayLink(site, stay))
	guest.Follow(`a[href$="/problem"]`)
	guest.Inspect("guest-problem")
	guest.Fill("[name=text]", "The oven is broken")
	guest.Follow("main form button")
	guest.WaitText("reported it as ISS-1")

	staff.WaitText("The oven is broken")
	staff.Follow("#row-ISS-1")
	staff.Click(".issue-forms summary")
	staff.Fill("select[name=assignee]", fmt.Sprint(rui.ID))
	staff.Follow(`form[action$="/assignee"] button`)
	guest.WaitText("Someone has taken ISS-1 on")
	if !browsertest.Eval[bool](staff, `new Promise((done) => {
		const button = document.querySelector("[value=resolved]"), region = document.getElementById("issue");
		region.addEventListener("htmx:afterRequest", () => done(button.isConnected));
		htmx.trigger(region, "sse:changed");
	})`) {
		t.Error("a refresh that changed nothing replaced the page's buttons")
	}
	staff.Follow("[value=resolved]")
	guest.WaitText("marked as resolved")

	staff.Follow(`a[href^="/staff/inbox/"]`)
	staff.Fill("[name=text]", "Is the oven all right now?")
	staff.Follow(`form[action$="/replies"] button`)
	guest.WaitText("Is the oven all right now?")
	guest.Type("#composer textarea", "Perfect, thanks\r")
	staff.WaitText("Perfect, thanks")
	staff.WaitText("· Read")
	staff.Inspect("inbox-thread")
}
