package document

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"innkeep/knowledge/markup"
)

// paragraph is a piece of a document that may have no marked headings, with what is known of its look.
type paragraph struct {
	text   string // Markdown
	level  int    // if the file calls it a heading
	size   float64
	bold   bool
	joined bool // no gap parts it from the one before
}

var (
	bullet   = regexp.MustCompile(`^[•◦▪●■·*–\x{f0a7}\x{f0b7}]\s+`)
	listItem = regexp.MustCompile(`^\s*([-|]|\d+[.)])\s`)
)

// compose writes paragraphs as Markdown. If the file marks fewer than two headings, they are told by their look.
func compose(paragraphs []paragraph) string {
	if count(paragraphs, func(p paragraph) bool { return p.level > 0 }) < 2 {
		inferHeadings(paragraphs)
	}
	var out strings.Builder
	for i, p := range paragraphs {
		if !p.joined || p.level > 0 || i > 0 && paragraphs[i-1].level > 0 {
			out.WriteString("\n")
		}
		if p.level > 0 {
			p.text = strings.Repeat("#", min(p.level, 6)) + " " + strings.TrimSuffix(strings.Join(strings.Fields(p.text), " "), ":")
		}
		out.WriteString(p.text + "\n")
	}
	return out.String()
}

// inferHeadings takes the first look that sets at least two short paragraphs apart: larger type, bold type, capitals,
// or standing alone with no full stop. A paragraph that ends in an audience is a heading whatever its look.
func inferHeadings(paragraphs []paragraph) {
	usual := usualSize(paragraphs)
	isLarger := func(p paragraph) bool { return p.size > usual*1.1 }
	looks := []func(paragraph) bool{
		isLarger,
		func(p paragraph) bool { return p.bold && readsAsHeading(p.text) },
		func(p paragraph) bool { return inCapitals(p.text) && readsAsHeading(p.text) },
		func(p paragraph) bool {
			return !p.joined && readsAsHeading(p.text) && !strings.HasSuffix(p.text, ":") && !listItem.MatchString(p.text)
		},
		func(p paragraph) bool { return !p.joined && readsAsHeading(p.text) },
	}
	isHeading := isLarger
	for _, look := range looks {
		if count(paragraphs, func(p paragraph) bool { return isShort(p.text) && look(p) }) >= 2 {
			isHeading = look
			break
		}
	}
	for i := range paragraphs {
		p := &paragraphs[i]
		if p.level > 0 || !isShort(p.text) {
			continue
		}
		_, audience := cutMark(markup.Plain(p.text))
		underHeading := i > 0 && paragraphs[i-1].level == 2 && paragraphs[i-1].size <= p.size && paragraphs[i-1].bold == p.bold
		switch {
		case audience != "":
			p.level = 2
		case i == 0 && opensWithTitle(paragraphs, isLarger, isHeading):
			p.level = 1
		case isHeading(*p) && !underHeading && i < len(paragraphs)-1:
			p.level = 2
		}
	}
}

// opensWithTitle reports whether the first paragraph is the document's own title: it is in a large type that no
// other has, or it is one heading straight above another.
func opensWithTitle(paragraphs []paragraph, isLarger, isHeading func(paragraph) bool) bool {
	if len(paragraphs) < 2 {
		return false
	}
	first, second := paragraphs[0], paragraphs[1]
	sizeRecurs := slices.ContainsFunc(paragraphs[1:], func(p paragraph) bool { return p.size == first.size })
	return isLarger(first) && first.size > second.size && !sizeRecurs || isHeading(first) && isHeading(second)
}

// usualSize is the size that most of the text has.
func usualSize(paragraphs []paragraph) (usual float64) {
	letters := map[float64]int{}
	for _, p := range paragraphs {
		letters[p.size] += len(p.text)
		if letters[p.size] > letters[usual] {
			usual = p.size
		}
	}
	return usual
}

func isShort(text string) bool {
	return utf8.RuneCountInString(text) <= 90 && strings.ContainsFunc(text, unicode.IsLetter) && !strings.HasPrefix(text, "|")
}

// readsAsHeading rules out sentences, items of a list, and lines such as "Password: sunshine".
func readsAsHeading(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	longest := 7
	if strings.HasSuffix(text, "?") {
		longest = 16
	}
	return !unicode.IsLower(first) && first != '-' && !strings.ContainsAny(text[len(text)-1:], ".,;!") &&
		!strings.Contains(text, ": ") && len(strings.Fields(text)) <= longest
}

func inCapitals(text string) bool {
	return text == strings.ToUpper(text) && text != strings.ToLower(text)
}

func count(paragraphs []paragraph, holds func(paragraph) bool) (n int) {
	for _, p := range paragraphs {
		if holds(p) {
			n++
		}
	}
	return n
}
