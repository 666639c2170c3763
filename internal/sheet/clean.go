package sheet

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// clean removes what a reader of the cell would not see: padding, control and
// direction marks, and the wrappers that keep a spreadsheet from evaluating text.
func clean(cell string) string {
	cell = strings.TrimSpace(norm.NFC.String(strings.Map(visible, cell)))
	if inner, ok := strings.CutPrefix(cell, `="`); ok && strings.HasSuffix(inner, `"`) {
		return strings.TrimSuffix(inner, `"`)
	}
	if inner, ok := strings.CutPrefix(cell, "'"); ok && startsFormula(inner) {
		return inner
	}
	return cell
}

func visible(r rune) rune {
	switch {
	case r == '\n', r == '\t', r >= ' ' && r <= '~':
		return r
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\u200b', r == '\ufeff':
		return -1
	}
	return r
}
