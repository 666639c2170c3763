package knowledge

import (
	"slices"
	"strings"
	"unicode"
)

// LacksTheHour reports whether a question is about when a stay begins or ends, and no passage that was
// found has a figure. The home's own hours then belong in the answer.
func (f Finding) LacksTheHour(query Query) bool {
	return query.AsksOfTimes() && !slices.ContainsFunc(f.Passages, func(p Passage) bool { return strings.ContainsFunc(p.Text, unicode.IsDigit) })
}
