package browsertest

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// axe-core 4.14.1, under the Mozilla Public License 2.0. Only tests link it.
//
//go:embed axe/axe.min.js
var axe string

const seriousViolations = `axe.run({resultTypes: ["violations"], preload: false}).then((result) => result.violations
	.filter((rule) => ["serious", "critical"].includes(rule.impact))
	.map((rule) => rule.id + ": " + rule.nodes[0].html + " " + rule.nodes[0].failureSummary))`

type screen struct {
	width, height int
	scheme        string
}

var (
	desk      = screen{1280, 800, "light"}
	deskDark  = screen{1280, 800, "dark"}
	phone     = screen{390, 844, "light"}
	phoneDark = screen{390, 844, "dark"}
)

// Inspect fails the test if the page scrolls sideways or has a serious
// accessibility fault, on a dark phone or a light desk screen. If
// INNKEEP_SCREENSHOTS names a folder, it also saves pictures there, at both
// widths in both schemes.
func (b *Browser) Inspect(name string) {
	b.t.Helper()
	if folder := os.Getenv("INNKEEP_SCREENSHOTS"); folder != "" {
		for _, s := range []screen{phone, phoneDark, deskDark, desk} {
			b.emulate(s)
			b.photograph(filepath.Join(folder, fmt.Sprintf("%s-%d-%s.png", name, s.width, s.scheme)))
		}
	}
	if !Eval[bool](b, `"axe" in window`) {
		Eval[bool](b, axe+";true")
	}
	for _, s := range []screen{phoneDark, desk} {
		b.emulate(s)
		if width := Eval[int](b, `document.documentElement.scrollWidth`); width > s.width {
			b.t.Errorf("%s is %d pixels wide on a screen of %d", name, width, s.width)
		}
		for _, violation := range Eval[[]string](b, seriousViolations) {
			b.t.Errorf("%s at %d pixels, %s: %s", name, s.width, s.scheme, violation)
		}
	}
}

// Phone makes the window a phone's, until the next Inspect.
func (b *Browser) Phone() {
	b.t.Helper()
	b.emulate(phone)
}

func (b *Browser) emulate(s screen) {
	b.t.Helper()
	b.Do("change the screen", chromedp.EmulateViewport(int64(s.width), int64(s.height)),
		chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
			_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: s.scheme}},
			})
			return err
		}))
}

func (b *Browser) photograph(path string) {
	b.t.Helper()
	const lossless = 100
	picture := run(b, "take a screenshot", chromedp.FullScreenshot(lossless))
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		b.t.Fatal(err)
	}
	if err := os.WriteFile(path, picture, 0o600); err != nil {
		b.t.Fatal(err)
	}
}
