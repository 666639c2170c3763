package prose

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"innkeep/agent/card"
	"innkeep/internal/i18n"
)

type kind string

const (
	link   kind = "link"
	date   kind = "date"
	price  kind = "price"
	code   kind = "code"
	number kind = "number"
)

// figure is something in a text that can be true or false in any language.
type figure struct {
	kind    kind
	value   string // the same however it is written
	written string
}

// supportedBy lets a bare number rest on any figure's digits, and anything else only on its own kind.
func (f figure) supportedBy(fact figure) bool {
	if f.kind == number && fact.kind == date {
		return strings.HasSuffix(fact.value, "-"+f.value)
	}
	return f.value == fact.value && (f.kind == fact.kind || f.kind == number)
}

const (
	amount     = `\d+(?:[.,' ]\d{3})*(?:[.,]\d{1,2})?`
	currencies = `\p{Sc}|\b(?:eur|usd|gbp|chf|brl)\b|euros?\b|dol+ar\w*|pounds?\b|libras?\b|reais\b|francs?\b|franken\b`
	ordinal    = `(?:st|nd|rd|th|er|o|º|\.)?`
)

// A finder reads one kind of figure from the groups of a match.
type finder struct {
	kind    kind
	pattern *regexp.Regexp
	value   func(groups []string) string
}

// finders run in order, and each takes its matches out of the text, so that a date's day is not also a number.
var finders = sync.OnceValue(func() []finder {
	months, names := monthNames()
	whole := func(g []string) string { return strings.TrimRight(g[0], ".,;:!?)") }
	day := func(month int, day string) string { return fmt.Sprintf("%d-%s", month, strings.TrimLeft(day, "0")) }
	return []finder{
		{link, regexp.MustCompile(`\b[a-z]+://\S+|\b(?:mailto|tel):\S+|\S+@\S+|[\pL\d-]+(?:\.[\pL\d-]+)*\.\pL{2,}(?:/\S*)?`), whole},
		{date, regexp.MustCompile(`\b\d{4}-(\d\d)-(\d\d)\b`), func(g []string) string {
			month, _ := strconv.Atoi(g[1]) // They are digits.
			return day(month, g[2])
		}},
		{date, regexp.MustCompile(`\b(\d{1,2})` + ordinal + ` (?:of |de )?(` + names + `)\b`), func(g []string) string { return day(months[g[2]], g[1]) }},
		{date, regexp.MustCompile(`\b(` + names + `) (?:the )?(\d{1,2})` + ordinal + `\b`), func(g []string) string { return day(months[g[1]], g[2]) }},
		{date, regexp.MustCompile(`\b\d{1,2}/\d{1,2}(?:/\d{2,4})?\b`), whole},
		{price, regexp.MustCompile(`(?:` + currencies + `) ?(` + amount + `)|(` + amount + `) ?(?:` + currencies + `)`), func(g []string) string { return plainAmount(g[1] + g[2]) }},
		{code, regexp.MustCompile(`\d+ ?%|\b\d{1,2}:\d\d\b|\b[a-z]+-?\d[a-z\d-]*|\b\d+[a-z]+\d[a-z\d]*|\b\d+(?:[ -]\d+){2,}`), func(g []string) string { return strings.ReplaceAll(g[0], " ", "") }},
		{number, regexp.MustCompile(`\d+(?:[.,]\d+)*`), func(g []string) string { return plainAmount(g[0]) }},
	}
})

func figuresIn(text string) []figure {
	text = strings.Map(plainRune, i18n.Fold(text))
	var found []figure
	for _, f := range finders() {
		text = f.pattern.ReplaceAllStringFunc(text, func(match string) string {
			found = append(found, figure{f.kind, f.value(f.pattern.FindStringSubmatch(match)), match})
			return " ; "
		})
	}
	return found
}

// plainRune turns every script's digits and spaces into ASCII, and removes joiners.
func plainRune(r rune) rune {
	switch {
	case r == '\u200c' || r == '\u200d':
		return -1
	case unicode.IsSpace(r) && r != '\n':
		return ' '
	case r > unicode.MaxASCII && unicode.IsDigit(r):
		zero := r
		for unicode.IsDigit(zero - 1) { // Unicode keeps digits in runs of ten, from zero.
			zero--
		}
		return '0' + (r-zero)%10
	default:
		return r
	}
}

var fraction = regexp.MustCompile(`[.,](\d{1,2})$`)

// plainAmount writes "1.060,50" and "1,060.5" alike, and leaves out a fraction of zero.
func plainAmount(written string) string {
	var cents string
	if m := fraction.FindStringSubmatch(written); m != nil {
		written, cents = strings.TrimSuffix(written, m[0]), strings.TrimRight(m[1], "0")
	}
	units := strings.TrimLeft(strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return r
		}
		return -1
	}, written), "0")
	return strings.TrimSuffix(units+"."+cents, ".")
}

// monthNames returns the months by their folded names in every supported language, and a pattern for those names.
func monthNames() (map[string]int, string) {
	months := map[string]int{}
	var names []string
	for _, lang := range i18n.Languages {
		for month := time.January; month <= time.December; month++ {
			spellings := []string{i18n.Fold(card.Words(lang).Month(month))}
			if lang == i18n.English {
				spellings = append(spellings, spellings[0][:3])
			}
			for _, name := range spellings {
				months[name], names = int(month), append(names, name)
			}
		}
	}
	return months, strings.Join(names, "|")
}
