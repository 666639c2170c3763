package issues

import (
	"slices"
	"strings"

	"innkeep/internal/i18n"
	"innkeep/issues/fault"
)

// NamedIn returns those of some issues that a guest's words name, by their reference or their subject.
func NamedIn(all []Standing, words string, lang i18n.Language) []Standing {
	topic, reading := fault.TopicOf(words, lang), fault.Read(words, lang)
	refs := strings.FieldsFunc(strings.ToUpper(words), func(r rune) bool { return strings.ContainsRune(" \n,.?!¿:()", r) })
	return slices.DeleteFunc(slices.Clone(all), func(s Standing) bool {
		return !slices.Contains(refs, s.Ref) && !topic.Touches(s.Findings) && !reading.Repeats(fault.Read(s.Words, lang), 0)
	})
}
