package guest_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"innkeep/agent/card"
	"innkeep/internal/accounts"
	"innkeep/internal/browsertest"
	"innkeep/web/webtest"
)

func allowOrigin(site *webtest.Site, origin string) {
	site.As(accounts.Manager).Get("/manage/widget").Submit("/manage/widget", "origins", origin).Has("The sites are saved.")
}

func TestOnlyListedSitesMayFrameTheWidget(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	allowOrigin(site, "www.example.com/homes")
	site.As(accounts.Manager).Get("/manage/widget").Submit("/manage/widget", "origins", "*.example.com").Expect(http.StatusUnprocessableEntity)
	for path, want := range map[string]string{
		front(site) + "/widget":         "frame-ancestors 'self' https://www.example.com",
		front(site) + "/chat":           "frame-ancestors 'none'",
		front(site.Rival()) + "/widget": "frame-ancestors 'self'",
	} {
		if policy := site.Visitor().Get(path).Header.Get("Content-Security-Policy"); !strings.HasSuffix(policy, want) {
			t.Errorf("%s has the policy %s", path, policy)
		}
	}
	if size := len(site.Visitor().Get(front(site) + "/widget.js").Expect(http.StatusOK).Body); size >= 5000 {
		t.Errorf("the loader has %d bytes", size)
	}
}

func TestTheWidgetNeitherSetsNorReadsCookies(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	site.Home("Plain Loft")
	visitor, widget := site.Visitor(), front(site)+"/widget?lang=en"
	visitor.Post(front(site)+"/chat", "text", "said on the site")

	answer := visitor.Post(widget, "text", "said in the widget").Lacks("said on the site")
	if cookies := answer.Header.Values("Set-Cookie"); len(cookies) > 0 {
		t.Errorf("the widget sets %q", cookies)
	}
	holder := site.Bearer(answer.Find("#tail").AttrOr("data-token", ""))
	holder.Get(widget).Has("said in the widget")
	holder.Get(front(site.Rival()) + "/widget").Lacks("said in the widget")
}

func TestAReplyInAnotherLanguagePostsWhereTheComposerDoes(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	site.Home("Plain Loft")
	site.Visitor().Post(front(site)+"/widget?lang=en", "text", "Quiero Plain Loft del 10 al 13 de julio para dos personas").
		Has("3 noches").Lacks("lang=es")
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never came true that %s", what)
		}
	}
}

// The host is "localhost" and Innkeep is 127.0.0.1, so to the browser they are different sites.
func TestTheWidgetOnAnotherSite(t *testing.T) {
	site := webtest.New(t)
	home := site.Home("Plain Loft")
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><html lang="es"><meta name="viewport" content="width=device-width"><title>Casa</title><a href="#">Inicio</a>
			<script src="%s%s/widget.js" data-property="%s"></script>`, site.URL, front(site), home.Slug)
	}))
	t.Cleanup(host.Close)
	address := strings.Replace(host.URL, "127.0.0.1", "localhost", 1)
	allowOrigin(site, address)

	b := browsertest.Open(t)
	const widget = `document.querySelector("innkeep-chat").shadowRoot`
	await := func(condition string) {
		t.Helper()
		eventually(t, condition, func() bool { return browsertest.Eval[bool](b, "Boolean("+widget+condition+")") })
	}
	keys := func(keys string) { b.Do("press keys", chromedp.KeyEvent(keys)) }
	openAndSay := func(text string, turns int) {
		t.Helper()
		b.Visit(address)
		keys(kb.Tab + kb.Tab + kb.Enter)
		await(`.activeElement?.matches("iframe")`)
		keys(text + kb.Enter)
		eventually(t, "the stream is open", func() bool { return site.Server.Hub.Subscribers() == 1 })
		eventually(t, "the turn is over", func() bool { return onlyConversation(t, site).State.Turns == turns })
	}

	openAndSay("hola", 1)
	if state := onlyConversation(t, site).State; state.Page != home.ID || state.Language != "es" {
		t.Errorf("the conversation is about home %d, in %s", state.Page, state.Language)
	}
	for range 12 {
		keys(kb.Tab)
		if !browsertest.Eval[bool](b, widget+`.activeElement?.matches("iframe") === true`) {
			t.Fatal("Tab left the widget")
		}
	}
	keys(kb.Escape)
	await(`.activeElement?.matches(".open")`)
	post(t, site, card.Prose{Body: "Las llaves están listas."})
	await(`.querySelector(".unread")`)

	b.Phone()
	openAndSay("gracias", 2)
	if size := browsertest.Eval[string](b, `{ const d = `+widget+`.querySelector("dialog"); d.offsetWidth + "×" + d.offsetHeight }`); size != "390×844" {
		t.Errorf("on a phone the widget is %s", size)
	}

	browsertest.Eval[bool](b, `document.querySelector("innkeep-chat").remove(), true`)
	eventually(t, "the stream has ended", func() bool { return site.Server.Hub.Subscribers() == 0 })
}
