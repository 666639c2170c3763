package owner_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/internal/jobs/jobstest"
	"innkeep/knowledge"
	"innkeep/knowledge/knowledgetest"
	"innkeep/stays"
	"innkeep/web/webtest"
)

const manualPath = "/owner/manuals/casa-naranjo"

// manualSite is a site where an owner keeps the manual of one home.
type manualSite struct {
	*webtest.Site
	owner    *webtest.Client
	home     *stays.Property
	sections []knowledge.Section
}

func newManualSite(t *testing.T) manualSite {
	s := manualSite{Site: webtest.New(t)}
	s.owner = s.As(accounts.Owner)
	s.home = s.Home("Casa Naranjo", func(p *stays.Property) { p.OwnerID = &s.owner.User.ID })
	s.sections = knowledgetest.Write(s.Inn, s.home.ID, knowledgetest.Manual)
	return s
}

func (s manualSite) editor(section int) string {
	return fmt.Sprint(manualPath, "/sections/", s.sections[section].ID)
}

func (s manualSite) saved() []knowledge.Draft {
	s.T.Helper()
	sections, err := knowledge.Sections(s.T.Context(), s.DB, s.Operator.ID, s.home.ID)
	if err != nil {
		s.T.Fatal(err)
	}
	return knowledge.Drafts(sections)
}

func (s manualSite) ask(reader knowledge.Audience, question string) webtest.Response {
	return s.owner.Get(manualPath + "/ask?as=" + string(reader) + "&q=" + url.QueryEscape(question)).Expect(http.StatusOK)
}

func TestAnOwnerSeesOnlyTheirOwnManuals(t *testing.T) {
	t.Parallel()
	s := newManualSite(t)
	other := s.Home("Villa Limón", func(p *stays.Property) { p.Slug = "villa" })
	theirs := knowledgetest.Write(s.Inn, other.ID, "## Pool\n\nIt is heated.")
	knowledgetest.Write(s.Inn, knowledge.Shared, "## Smoking\n\nNot indoors.\n\n## Payroll [staff]\n\nFridays.")
	knowledgetest.PassOn(s.Inn, other, "conversation:1", "Is there a piano?")

	s.owner.Get("/owner/manuals").Has("Casa Naranjo", "5 sections").Lacks("Villa", "All homes")
	s.owner.Get(manualPath).Has("Smoking").Lacks("Payroll")
	s.owner.Get("/owner/questions").Lacks("piano")
	for _, path := range []string{"/owner/manuals/villa", "/owner/questions?home=villa", manualPath + "/copy?from=villa", fmt.Sprint(manualPath, "/sections/", theirs[0].ID)} {
		s.owner.Get(path).Expect(http.StatusNotFound)
	}
	s.owner.Get("/owner/manuals/_shared").Expect(http.StatusForbidden)
	s.As(accounts.Manager).Get("/owner/manuals").Has("Villa Limón", "All homes", "Search by meaning is unavailable")
}

func TestTwoAuthorsOfOneSectionLoseNothing(t *testing.T) {
	t.Parallel()
	s := newManualSite(t)
	first, second := s.owner.Get(s.editor(0)), s.owner.Get(s.editor(0))
	first.Submit(s.editor(0), "body", "Bay 9 is yours.").Has("Saved “Parking”")

	conflict := second.Submit(s.editor(0), "body", "Park in the street.").Expect(http.StatusConflict).Has("Bay 9 is yours.", "Park in the street.")
	if got := s.saved()[0].Body; got != "Bay 9 is yours." {
		t.Errorf("during the conflict the text is %q", got)
	}
	conflict.Submit(s.editor(0)).Has("Saved “Parking”")
	s.owner.Get(manualPath + "/history?version=2").Has("9").Submit("/restore").Has("back as it was")
	if got := s.saved()[0].Body; got != "Bay 9 is yours." {
		t.Errorf("after restoring, the text is %q", got)
	}
}

func TestSavingADeletedSectionAddsItAgain(t *testing.T) {
	t.Parallel()
	s := newManualSite(t)
	editing := s.owner.Get(s.editor(0))
	s.owner.Get(s.editor(0)).Submit("/delete").Has("Deleted “Parking”")
	editing.Submit(s.editor(0), "body", "Bay 9.").Expect(http.StatusConflict).Submit("/sections/new").Has("Added “Parking”", "Bay 9.")
}

func TestACodeIsPublishedOnlyOnPurpose(t *testing.T) {
	t.Parallel()
	s := newManualSite(t)
	held := s.owner.Get(manualPath+"/sections/new").Submit("/sections/new", "title", "Shed", "body", "The padlock code is 5512.").
		Expect(http.StatusUnprocessableEntity).Has("anyone could read it", "The padlock code is 5512.")
	held.Submit("/sections/new", "publish", "true").Has("Added “Shed”", "Shows a code to anyone")
}

func TestAnImportIsReviewedWithItsCodesHidden(t *testing.T) {
	t.Parallel()
	s := newManualSite(t)
	before := s.saved()
	s.owner.Upload(manualPath+"/import", "file", "scan.png", tinyPNG(t)).Expect(http.StatusUnprocessableEntity).Has("picture or a scan")
	review := s.owner.Upload(manualPath+"/import", "file", "guide.txt", []byte("PARKING\nUse the street.\n\nBIKE SHED\nThe lock's code is 7741.\n")).
		Has("2 sections from guide.txt", "7741 looks like a code")
	if !slices.Equal(s.saved(), before) {
		t.Fatal("the manual changed before the review was saved")
	}
	review.Submit("/review").Has("Saved 2 sections")
	want := append(slices.Clone(before), knowledge.Draft{Title: "BIKE SHED", Body: "The lock's code is 7741.", Audience: knowledge.InStay})
	want[0] = knowledge.Draft{Title: "PARKING", Body: "Use the street.", Audience: knowledge.Public}
	if got := s.saved(); !slices.Equal(got, want) {
		t.Errorf("saved %v, want %v", got, want)
	}
}

func TestCopyingLeavesTheOtherHomesCodesBehind(t *testing.T) {
	t.Parallel()
	s := newManualSite(t)
	s.Home("Annexe", func(p *stays.Property) { p.OwnerID = &s.owner.User.ID })
	s.owner.Get("/owner/manuals/annexe/copy?from=casa-naranjo").Submit("/review").Has("Saved 2 sections", "Bay 7").Lacks(knowledgetest.DoorCode)
}

func TestAskingAsEachKindOfGuest(t *testing.T) {
	t.Parallel()
	s := newManualSite(t)
	s.ask(knowledge.Public, "What is the wifi password?").Has("marked “Guests”").Lacks(knowledgetest.WiFiPassword)
	s.ask(knowledge.Guests, "What is the wifi password?").Has(knowledgetest.WiFiPassword)
	s.ask(knowledge.Guests, "What is the door code?").Has("marked “In stay”").Lacks(knowledgetest.DoorCode)
	s.ask(knowledge.InStay, "What is the door code?").Has(knowledgetest.DoorCode)
	s.ask(knowledge.Staff, "Where is the spare key?").Lacks(knowledgetest.OfficeCode)
	s.ask(knowledge.InStay, "Is there a sauna?").Has("The manual does not say")
}

func TestMarkupInAManualNeverRuns(t *testing.T) {
	t.Parallel()
	s := newManualSite(t)
	preview := s.owner.Post(manualPath+"/preview", "title", "<b>x</b>", "audience", "public",
		"body", `<script>alert(1)</script> [go](javascript:alert(1)) ![x](https://example.com/x.png)`).Has("<script>alert(1)</script>")
	if found := preview.Find("script, a, img, b").Length(); found > 0 {
		t.Errorf("the preview has %d live elements: %s", found, preview.Body)
	}
}

func TestAPhotoIsServedOnlyToThoseWhoMaySeeItsSection(t *testing.T) {
	t.Parallel()
	s := newManualSite(t)
	s.owner.Upload(s.editor(3), "photo", "door.png", tinyPNG(t), "title", "Getting in", "body", "By the blue door.", "audience", "in_stay", "revision", "1").Has("Saved")
	address, _ := s.owner.Get(s.editor(3)).Find("#preview img").Attr("src")
	s.owner.Get(address).Expect(http.StatusOK)
	key := address[strings.LastIndex(address, "/")+1:]
	for reader, allowed := range map[knowledge.Audience]bool{knowledge.Guests: false, knowledge.InStay: true} {
		if _, err := knowledge.PhotoFor(t.Context(), s.DB, s.Operator.ID, s.home.ID, key, reader); (err == nil) != allowed {
			t.Errorf("for %s: %v", reader, err)
		}
	}
	s.owner.Upload(s.editor(0), "photo", "notes.txt", []byte("text"), "title", "Parking", "body", "Newly typed.", "audience", "public", "revision", "1").
		Expect(http.StatusUnprocessableEntity).Has("not a photo", "Newly typed.")
}

func TestAnsweringAQuestionTellsEachWaitingGuestOnce(t *testing.T) {
	t.Parallel()
	s := newManualSite(t)
	knowledgetest.PassOn(s.Inn, s.home, "conversation:1", "Is there a piano?")
	knowledgetest.PassOn(s.Inn, s.home, "conversation:1", "Is there a barbecue?")
	knowledgetest.PassOn(s.Inn, s.home, "conversation:1", "can we use a bbq")
	knowledgetest.PassOn(s.Inn, s.home, "conversation:2", "Gibt es einen Grill?")

	page := s.owner.Get("/owner/questions")
	if got := page.Find(".guest-question h2").Text(); got != "Is there a barbecue?Is there a piano?" {
		t.Fatalf("the groups are %q", got)
	}
	page.Submit("/2/answer", "title", "Barbecue", "body", " ").Expect(http.StatusUnprocessableEntity).
		Submit("/2/answer", "body", "There is a gas grill on the roof.").Has("on its way to 2 guests", "piano").Lacks("barbecue")
	if told := jobstest.Queued[knowledge.QuestionAnswered](t, s.DB); len(told) != 2 {
		t.Errorf("%d guests are to be told, want 2", len(told))
	}
	s.ask(knowledge.Public, "¿Hay barbacoa?").Has("gas grill on the roof")

	knowledgetest.Write(s.Inn, s.home.ID, knowledgetest.Manual+"\n## Piano\n\nYou may play the piano until 21:00.")
	s.owner.Get("/owner/questions").Has("The manual now has this").Submit("/send").Has("on its way to 1 guest", "Nothing is waiting")
}

func tinyPNG(t *testing.T) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}
