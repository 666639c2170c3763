package knowledge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// Change is one section that differs between two versions. Before is nil if it was added, and After if it was removed.
type Change struct {
	Before, After *Draft
}

// Compare lists the sections that differ, in the later version's order and then those that it lacks.
// A section is the same one if it kept its title or its text.
func Compare(before, after []Draft) []Change {
	left := slices.Clone(before)
	changes := make([]Change, len(after))
	for _, same := range []func(a, b Draft) bool{
		func(a, b Draft) bool { return a == b },
		func(a, b Draft) bool { return strings.EqualFold(a.Title, b.Title) },
		func(a, b Draft) bool { return a.Body == b.Body },
	} {
		for i := range after {
			changes[i].After = &after[i]
			if j := slices.IndexFunc(left, func(d Draft) bool { return same(d, after[i]) }); j >= 0 && changes[i].Before == nil {
				changes[i].Before = new(left[j])
				left = slices.Delete(left, j, j+1)
			}
		}
	}
	for i := range left {
		changes = append(changes, Change{Before: &left[i]})
	}
	return slices.DeleteFunc(changes, func(c Change) bool { return c.Before != nil && c.After != nil && *c.Before == *c.After })
}

// Span is a run of words that two texts share, or that only one has.
type Span struct {
	Text           string
	Added, Removed bool
}

var wordOrSpace = regexp.MustCompile(`\s+|\S+`)

// Diff compares two texts word by word. The differ compares runes, so each distinct word is given one.
func Diff(before, after string) []Span {
	const firstSymbol = 0x10000 // above the surrogates, with room for every word of two sections
	var words []string
	symbols := map[string]rune{}
	encode := func(text string) (encoded []rune) {
		for _, word := range wordOrSpace.FindAllString(text, -1) {
			if symbols[word] == 0 {
				symbols[word], words = firstSymbol+rune(len(words)), append(words, word)
			}
			encoded = append(encoded, symbols[word])
		}
		return encoded
	}
	differ := diffmatchpatch.New()
	var spans []Span
	for _, part := range differ.DiffCleanupSemantic(differ.DiffMainRunes(encode(before), encode(after), false)) {
		var text strings.Builder
		for _, symbol := range part.Text {
			text.WriteString(words[symbol-firstSymbol])
		}
		spans = append(spans, Span{Text: text.String(), Added: part.Type == diffmatchpatch.DiffInsert, Removed: part.Type == diffmatchpatch.DiffDelete})
	}
	return spans
}
