package guest_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/stays"
	"innkeep/stays/staystest"
	"innkeep/web/webtest"
)

const wish = "Valencia from 10 to 13 July for 2 people"

// onlyConversation returns the site's conversation, and fails the test if there are several.
func onlyConversation(t *testing.T, site *webtest.Site) memory.Conversation {
	t.Helper()
	var refs []memory.Ref
	if err := site.DB.Select(&refs, `SELECT operator_id, id FROM conversations`); err != nil || len(refs) != 1 {
		t.Fatalf("there are %d conversations, %v", len(refs), err)
	}
	c, err := memory.Load(t.Context(), site.DB, refs[0])
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// post writes to the guest outside a turn, as a reminder does.
func post(t *testing.T, site *webtest.Site, shown card.Card) (id int64) {
	t.Helper()
	ref := onlyConversation(t, site).Ref
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		id, err = memory.Post(t.Context(), tx, ref, by.At, nil, func(i18n.Language) memory.Reply { return memory.Reply{Cards: card.Cards{shown}} })
		return err
	})
	return id
}

// press sends the form of a button on the page, as a browser without scripts does.
func press(client *webtest.Client, page webtest.Response, button string) webtest.Response {
	form := page.Find(button).Last().Closest("form")
	value := func(name string) string { return form.Find("[name="+name+"]").AttrOr("value", "") }
	return client.Post(form.AttrOr("action", ""), "text", value("text"), "press", value("press")).Expect(http.StatusOK)
}

func TestBookingByChatWithoutScripts(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	home, visitor, chat := site.Home("Plain Loft"), site.Visitor(), front(site)+"/chat"
	site.Home("Dear Loft", func(p *stays.Property) { p.NightlyRate = 20000 })

	options := visitor.Get(front(site)).Submit("/chat", "text", wish).Has("Automated assistant", "€330.00", "€630.00")
	offer := press(visitor, options, ".choice:first-child button")
	if after := press(visitor, offer, ".offer .primary"); after.Find(".offer button").Length() != 0 {
		t.Error("an accepted offer keeps its buttons")
	}
	visitor.Post(chat, "text", "Ada Byron, ada@example.com")
	booked := visitor.Post(chat, "text", mailedCode(t, site))
	expectCalendar(t, site, home, "stay 2027-07-10 to 2027-07-13")
	visitor.Get(booked.Find(`.card a[href*="/stays/"]`).AttrOr("href", "")).Has("Your booking")
	site.Visitor().Get(chat).Lacks("Ada Byron")
}

func TestAMessageCountsOnceAndStaysText(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	site.Home("Plain Loft")
	visitor, chat := site.Visitor(), front(site)+"/chat"
	visitor.Post(chat, "text", "<b>hello</b>", "key", "once")
	page := visitor.Post(chat, "text", "<b>hello</b>", "key", "once").Has("<b>hello</b>")
	if n := page.Find(".by-guest").Length(); n != 1 {
		t.Errorf("the message is shown %d times", n)
	}

	long := strings.Repeat("é", agent.MaxMessageLength+1)
	refused := visitor.Post(chat, "text", long).Expect(http.StatusRequestEntityTooLarge).Has("4000 characters")
	if refused.Find("textarea").Text() != long {
		t.Error("the refused message is not in its box")
	}
	visitor.Post(chat, "text", " ").Expect(http.StatusUnprocessableEntity)
	visitor.Post(chat, "text", "a\x00b").Expect(http.StatusUnprocessableEntity)
}

func TestHistoryComesAPageAtATimeAndIsReadOnlyWhenSeen(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	site.Home("Plain Loft")
	visitor, chat := site.Visitor(), front(site)+"/chat"
	visitor.Post(chat, "text", "good morning")
	var last int64
	for i := range 35 {
		last = post(t, site, card.Prose{Body: fmt.Sprintf("Note %d.", i)})
	}

	visitor.With("X-Chat", "unseen").Get(chat)
	if onlyConversation(t, site).ReadUpto == last {
		t.Error("a tab in the background marked the chat read")
	}
	latest := visitor.Get(chat).Has("Note 5.", "Note 34.").Lacks("Note 4.")
	if got := onlyConversation(t, site).ReadUpto; got != last {
		t.Errorf("read up to %d, want %d", got, last)
	}
	visitor.Get(latest.Find("a[rel=prev]").AttrOr("href", "")).Has("good morning", "Note 4.").Lacks("Note 5.")
}

func TestADoorCodeLeavesTheHistoryWithTheStay(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	r := site.Reserve(site.Home("Plain Loft"), staystest.Nights("2027-06-06", "2027-06-09"))
	site.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.SetDoorCode(t.Context(), tx, by, r.ID, "4471-K")
		return err
	})
	guest, chat := site.Visitor(), front(site)+"/chat"
	guest.Get(stayLink(site, r))
	post(t, site, card.DoorCode{Reservation: r.ID})
	guest.Get(chat).Has("4471-K")
	site.Clock.Advance(3 * day)
	guest.Get(chat).Lacks("4471-K")
}

func TestAPhotoIsForItsSenderAndABadOneLosesNoWords(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	link := stayLink(site, site.Reserve(site.Home("Plain Loft"), staystest.Nights("2027-06-06", "2027-06-09")))
	guest, companion, chat := site.Visitor(), site.Visitor(), front(site)+"/chat"
	guest.Get(link)
	companion.Get(link)
	var photo bytes.Buffer
	if err := png.Encode(&photo, image.NewGray(image.Rect(0, 0, 40, 30))); err != nil {
		t.Fatal(err)
	}

	sent := guest.Upload(chat, "photo", "tap.png", photo.Bytes(), "text", "The tap drips").Find("img.sent").AttrOr("src", "none")
	guest.Get(sent).Expect(http.StatusOK)
	companion.Get(sent).Expect(http.StatusNotFound)

	page := guest.Upload(chat, "photo", "tap.png", []byte("not a picture"), "text", "And the door sticks").Has("The file was left out")
	if said := page.Find(".by-guest").Last().Text(); !strings.Contains(said, "And the door sticks") {
		t.Errorf("the last message is %q", said)
	}
	site.Visitor().Upload(chat, "photo", "tap.png", photo.Bytes(), "text", "hello").Has("The photo was left out")
}
