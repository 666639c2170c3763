// Package browsertest drives a real Chromium in tests. A test that opens a
// browser is skipped where there is none, and fails on any script error or breach
// of the content security policy.
package browsertest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience bounds each step. It is long because CI machines are slow, and only a
// failing test waits it out.
const patience = 90 * time.Second

const pollInterval = 50 * time.Millisecond

// Browser is one Chromium with a profile of its own. Its methods take CSS
// selectors, wait for what they need, and end the test if it does not come.
type Browser struct {
	ctx context.Context
	t   testing.TB
}

// Open starts a browser for the rest of the test, 1280 pixels wide. It agrees to
// every confirmation dialog.
func Open(t testing.TB) *Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU, chromedp.WindowSize(desk.width, desk.height))
	options = append(options, chromedp.UserDataDir(strictProfile(t)))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	var watchers sync.WaitGroup
	t.Cleanup(func() {
		stop()
		stopAllocator()
		watchers.Wait()
	})
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("start Chromium: %v", err)
	}
	console, dialogs := chromedp.Console(ctx), chromedp.Events(ctx, page.JavascriptDialogOpening)
	watchers.Go(func() {
		for message := range console {
			if message.Type == chromedp.ConsoleException || message.Type == chromedp.ConsoleError && message.Source == "security" {
				t.Errorf("in the browser: %s", message.Text)
			}
		}
	})
	watchers.Go(func() {
		for range dialogs {
			_, _ = chromedp.Call(ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}
	})
	return &Browser{ctx: ctx, t: t}
}

func findChromium(t testing.TB) string {
	t.Helper()
	for _, name := range []string{
		os.Getenv("INNKEEP_CHROMIUM"), "chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skipf("%s needs Chromium: install it, or name it in INNKEEP_CHROMIUM", t.Name())
	return ""
}

// Do runs chromedp steps. If they fail, the test ends with what as their description.
func (b *Browser) Do(what string, steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, what, chromedp.Steps(steps...))
}

// Visit loads a page.
func (b *Browser) Visit(url string) {
	b.t.Helper()
	b.Do("visit "+url, chromedp.Navigate(url))
}

// SignIn accepts an invitation, and waits for the page after it.
func (b *Browser) SignIn(invitationURL string) {
	b.t.Helper()
	b.Visit(invitationURL)
	b.Follow("main button")
}

// Click clicks an element that changes the page in place.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	b.Do("click "+selector, click(selector))
}

// Follow clicks a link or button, and waits for the page that it leads to.
func (b *Browser) Follow(selector string) {
	b.t.Helper()
	b.Do("follow "+selector, chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.RunResponse(ctx, click(selector))
		return err
	}))
}

// click looks again for an element that a live page replaced between finding it and clicking it.
func click(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		for {
			err := chromedp.Do(ctx, chromedp.Click(chromedp.CSS(selector)))
			if _, refused := errors.AsType[*cdproto.Error](err); !refused {
				return err
			}
			time.Sleep(pollInterval)
		}
	})
}

// Type presses keys in a field. "\r" is Enter.
func (b *Browser) Type(selector, keys string) {
	b.t.Helper()
	b.Do("type in "+selector, chromedp.SendKeys(chromedp.CSS(selector), keys))
}

// Fill sets the value of any visible field, dates and menus included.
func (b *Browser) Fill(selector, value string) {
	b.t.Helper()
	b.WaitFor(selector)
	Eval[bool](b, fmt.Sprintf(`{
		const field = document.querySelector(%s);
		field.value = %s;
		["input", "change"].every((name) => field.dispatchEvent(new Event(name, {bubbles: true})));
	}`, literal(selector), literal(value)))
}

// WaitFor waits until an element is visible.
func (b *Browser) WaitFor(selector string) {
	b.t.Helper()
	b.Do("wait for "+selector, chromedp.WaitVisible(chromedp.CSS(selector)))
}

// WaitText waits until the page shows text, even if another page loads meanwhile.
func (b *Browser) WaitText(text string) {
	b.t.Helper()
	shown := chromedp.Evaluate[bool](fmt.Sprintf(`document.body.innerText.includes(%s)`, literal(text)))
	b.Do("wait for "+literal(text), chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		for ctx.Err() == nil {
			if found, _ := chromedp.Run(ctx, shown); found {
				return nil
			}
			time.Sleep(pollInterval)
		}
		return ctx.Err()
	}))
}

// Text returns what an element shows.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	return run(b, "read "+selector, chromedp.Text(chromedp.CSS(selector)))
}

// Eval returns the value of JavaScript, awaiting it if it is a promise.
func Eval[T any](b *Browser, script string) T {
	b.t.Helper()
	return run(b, fmt.Sprintf("evaluate %.80s", script), chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func run[T any](b *Browser, what string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("%s: %v\nThe page shows: %.2000s", what, err, b.pageText())
	}
	return result
}

func (b *Browser) pageText() string {
	ctx, cancel := context.WithTimeout(b.ctx, 5*time.Second)
	defer cancel()
	text, _ := chromedp.Run(ctx, chromedp.Evaluate[string](`location.pathname + "\n" + document.body.innerText`))
	return text
}

// literal quotes text for JavaScript.
func literal(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
