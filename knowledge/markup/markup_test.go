package markup_test

import (
	"slices"
	"strings"
	"testing"

	"innkeep/knowledge/markup"
)

func TestHTMLRunsAndLoadsNothing(t *testing.T) {
	for body, want := range map[string]string{
		"<script>x()</script>":          "<p>&lt;script&gt;x()&lt;/script&gt;</p>",
		"[go](javascript:x())":          "<p>go</p>",
		"<javascript:x()>":              "<p>javascript:x()</p>",
		"![map](https://example.com/m)": "<p>map</p>",
		"![door](photo:K7)":             `<p><img src="/photos/K7" alt="door" loading="lazy"></p>`,
		"[map](https://example.com)":    `<p><a href="https://example.com" rel="noopener noreferrer">map</a></p>`,
		"# Big":                         "<h3>Big</h3>",
	} {
		if got := strings.TrimSpace(markup.HTML(body, "/photos/")); got != want {
			t.Errorf("%q became %q, want %q", body, got, want)
		}
	}
}

func TestCodesKeepEveryCharacter(t *testing.T) {
	for _, code := range []string{"12*34*56", "<sun>42", "a_b_c", "R&D#1", "1*2*3#"} {
		if got := markup.Plain("Type " + code + " now"); got != "Type "+code+" now" {
			t.Errorf("%q became %q", code, got)
		}
	}
	for _, text := range []string{"_x_ **y** `z` [a](b) &amp; \\", "# 1", "> 2"} {
		if got := markup.Plain(markup.Escape(text)); got != text {
			t.Errorf("escaped, %q became %q", text, got)
		}
	}
}

func TestPassages(t *testing.T) {
	long := strings.TrimSpace(strings.Repeat("This sentence is one of many. ", 10))
	for name, c := range map[string]struct {
		body string
		want []string
	}{
		"short paragraphs stay together":  {"Network: A\n\nPassword: b", []string{"Network: A\n\nPassword: b"}},
		"long ones part":                  {long + "\n\n" + long, []string{long, long}},
		"a subheading starts one":         {"One.\n### Oven\n\nTwo.", []string{"One.", "### Oven\n\nTwo."}},
		"a list keeps its introduction":   {long + " Do this:\n\n- " + long, []string{long + " Do this:\n\n- " + long}},
		"a photo keeps the text above it": {long + long + "\n\n![](photo:K)", []string{long + long + "\n\n![](photo:K)"}},
	} {
		if got := markup.Passages(c.body); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
	page := strings.Repeat(long+" ", 10)
	if parts := markup.Passages(page); len(parts) < 5 || strings.Join(parts, " ") != strings.TrimSpace(page) {
		t.Errorf("a page became %d passages, or lost text", len(parts))
	}
}
