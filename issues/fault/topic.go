package fault

import (
	"slices"

	"innkeep/internal/i18n"
)

// A Topic is what a question is about.
type Topic struct{ concepts clause }

// TopicOf reads a question.
func TopicOf(question string, likely i18n.Language) Topic {
	return Topic{slices.Concat(scanBest(question, likely, fitsExactly).clauses...)}
}

// Touches reports whether someone who asks about the topic would want to know of these findings.
func (t Topic) Touches(findings []Finding) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool {
		return slices.Contains(t.concepts, f.Subject) || t.concepts.first(rules.subject(f.Subject).About) != ""
	})
}
