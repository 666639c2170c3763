// Package prose checks a language model's words against the facts of a turn.
//
// Figures are checked in any language: each price, date, code, link and number must be among the facts.
// Claims that something has been done are found by listed phrases, so only in the languages of claims/.
// The check errs towards refusing, because the cards say all that matters without the prose.
package prose

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/secret"
)

// MaxLength is the longest prose that is shown, in bytes.
const MaxLength = 2000

// Claim is a kind of statement about the records. It is also a heading in claims/<language>.txt.
type Claim string

// The claims that a tool's outcome can support. No outcome supports the others in the files, such as
// "booked" or "refunded": when those are true, a card says so.
const (
	PassedOn  Claim = "passed on"
	Available Claim = "available"
)

// currency heads the words for money, which need an amount from the facts beside them.
const currency = "currency"

// Support is what prose may rest on.
type Support struct {
	Text   string // the facts, and what this turn's cards show
	Claims []Claim
	Homes  []string // names, which no claim may promise
}

// tag is a piece of the prompt's own framing, which small models echo.
var tag = regexp.MustCompile(`</?\w+>`)

//go:embed claims
var files embed.FS

var claims = sync.OnceValue(func() *phrase.Lexicon {
	names, _ := fs.Glob(files, "claims/*.txt") // The pattern is well formed.
	var sections []phrase.Section
	for _, name := range names {
		sections = append(sections, phrase.MustRead(files, name)...)
	}
	return phrase.NewLexicon(sections)
})

// Check returns what text states without support. With nothing returned, it may be shown.
func Check(text string, support Support) []string {
	if len(text) > MaxLength || !utf8.ValidString(text) || strings.ContainsFunc(text, hidden) {
		return []string{"text that is too long, or has hidden characters"}
	}
	var faults []string
	stated, known := figuresIn(text), figuresIn(support.Text)
	for _, f := range stated {
		if !slices.ContainsFunc(known, f.supportedBy) {
			faults = append(faults, fmt.Sprintf("the %s %s", f.kind, f.written))
		}
	}
	for _, password := range secret.Find("", text, lexicon.Detect(text, i18n.English)) {
		if !strings.Contains(i18n.Fold(support.Text), i18n.Fold(password)) {
			faults = append(faults, "the code "+password)
		}
	}
	if found := tag.FindString(text); found != "" {
		faults = append(faults, "the tag "+found)
	}
	priced := slices.ContainsFunc(stated, func(f figure) bool { return f.kind == price })
	// The text is also read as it was written, since a home's name may be a part of a claim's word.
	for _, reading := range []string{text, withoutNames(text, support.Homes)} {
		words := phrase.Words(reading)
		for _, match := range claims().Find(words) {
			if match.Label == currency && priced || slices.Contains(support.Claims, Claim(match.Label)) {
				continue
			}
			claim := strings.ReplaceAll(strings.Join(words[match.From:match.To], " "), anyHome, "…")
			if fault := fmt.Sprintf("the words %q", claim); !slices.Contains(faults, fault) {
				faults = append(faults, fault)
			}
		}
	}
	return slices.Compact(faults)
}

// anyHome stands for the name of a home, in the claims' files and in the text that they are looked for in.
const anyHome = "anyhome"

func withoutNames(text string, homes []string) string {
	text = i18n.Fold(text)
	for _, name := range homes {
		text = strings.ReplaceAll(text, i18n.Fold(name), anyHome)
	}
	return text
}

// hidden reports a character that a reader cannot see, and that could split a word or a figure.
// The joiners are spared, because emoji and some scripts need them; figuresIn removes them.
func hidden(r rune) bool {
	return r != '\n' && r != '\t' && r != '\u200d' && r != '\u200c' && (unicode.IsControl(r) || unicode.Is(unicode.Cf, r))
}
