package owner_test

import (
	"encoding/base64"
	"fmt"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/internal/browsertest"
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
