package owner_test

import (
	"encoding/base64"
	"fmt"
	"testing"

	"github.com/riverqueue/river"

	"innkeep/agent/notify"
	"innkeep/internal/accounts"
	"innkeep/internal/browsertest"
	"innkeep/internal/jobs"
	"innkeep/knowledge"
	"innkeep/knowledge/knowledgetest"
)

// choose puts a file in a file field, as its dialog would.
func choose(b *browsertest.Browser, selector, name string, content []byte) {
	browsertest.Eval[bool](b, fmt.Sprintf(`(() => {
		const chosen = new DataTransfer(), field = document.querySelector(%q);
		chosen.items.add(new File([Uint8Array.from(atob(%q), c => c.charCodeAt(0))], %q));
		field.files = chosen.files;
		return field.dispatchEvent(new Event("change", {bubbles: true}));
	})()`, selector, base64.StdEncoding.EncodeToString(content), name))
}

func TestKeepingAManualInABrowser(t *testing.T) {
	s := newManualSite(t)
	s.Home("Annexe")
	knowledgetest.Write(s.Inn, knowledge.Shared, "## Smoking\n\nNot indoors.\n\n## Before you leave [guests]\n\nShut the windows.")
	knowledgetest.PassOn(s.Inn, s.home, "conversation:1", "Is there a barbecue?")
	knowledgetest.PassOn(s.Inn, s.home, "conversation:2", "Gibt es einen Grill?")
	knowledgetest.PassOn(s.Inn, s.home, "conversation:2", "Can we borrow a yoga mat?")
	b := browsertest.Open(t)
	b.SignIn(s.InvitationURL(s.Hire(accounts.Manager)))
	b.Visit(s.URL + "/owner/manuals")
	b.Inspect("manuals")

	b.Visit(s.URL + manualPath)
	b.Follow(`[aria-label="Move Rubbish up"]`)
	b.Inspect("manual")
	b.Follow(".manual-sections .row-link")
	b.Type("[name=body]", "Glass goes to the **bottle bank**. ")
	b.WaitFor("#preview .passage strong")
	choose(b, "[name=photo]", "bins.png", tinyPNG(t))
	b.WaitFor("#preview img")
	b.Inspect("manual-editor")
	s.owner.Get(s.editor(1)).Submit(s.editor(1), "body", "Bags go in the grey bin in the alley. It is emptied on Fridays.")
	b.Follow(".manual-editor .primary")
	b.Inspect("manual-conflict")
	b.Follow(".manual-editor .primary")
	b.WaitText("Saved “Rubbish”")

	b.Visit(s.URL + manualPath + "/history")
	b.Inspect("manual-history")
	b.Visit(s.URL + manualPath + "/ask")
	b.Type("[name=q]", "Where can I leave the car?\r")
	b.WaitText("Bay 7")
	b.Inspect("manual-ask")

	b.Visit(s.URL + manualPath + "/import")
	b.Inspect("manual-import")
	choose(b, "[name=file]", "guide.txt", []byte("Heating\nTurn the dial in the hall.\n\nBike shed\nThe lock's code is 7741.\n"))
	b.Follow("[enctype] .primary")
	b.Inspect("manual-review")
	b.Follow(".review-choice .primary")
	b.WaitText("Saved 2 sections")

	b.Visit(s.URL + "/owner/questions")
	b.Click(".guest-question summary")
	b.Inspect("questions")
}

func TestAnOwnersAnswerReachesTheGuestsOpenChat(t *testing.T) {
	s := newManualSite(t)
	workers := river.NewWorkers()
	(&notify.Notifier{DB: s.DB, Clock: s.Clock, Codes: s.Server.Codes, BaseURL: s.URL}).AddWorkers(workers)
	runner, err := jobs.Start(t.Context(), jobs.Config{DB: s.DB, Clock: s.Clock, Log: s.Server.Log, Workers: workers})
	if err != nil {
		t.Fatal(err)
	}
	defer runner.Stop()

	guest := browsertest.Open(t)
	guest.Visit(s.URL + "/o/" + s.Operator.Slug + "/chat?home=casa-naranjo")
	guest.Type("#composer textarea", "Is there a barbecue?\r")
	guest.WaitText("passed your question on")

	owner := browsertest.Open(t)
	owner.SignIn(s.InvitationURL(s.owner.User))
	owner.Visit(s.URL + "/owner/questions")
	owner.Click(".guest-question summary")
	owner.Type("[name=body]", "There is a gas grill on the roof.")
	owner.Follow(".guest-question .primary")
	owner.WaitText("on its way to 1 guest")

	guest.WaitText("There is a gas grill on the roof.")
	guest.Inspect("guest-answer")
}
