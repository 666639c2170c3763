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

// Troubleshoots reports whether a manual's heading is about things going wrong, either in general
// or in the way that one of the findings has. It is narrower than [Reading.Complains], which also
// holds for "Don't forget", "Lost property" and "Mosquitoes".
func Troubleshoots(heading string, likely i18n.Language, findings []Finding) bool {
	s := scanBest(heading, likely, fitsExactly)
	concepts, reading := slices.Concat(s.clauses...), read(s)
	return slices.Contains(concepts, "broken") || // "If something goes wrong"
		reading.Complains && reading.Vague() || // "If something doesn't work"
		slices.ContainsFunc(findings, func(f Finding) bool { return slices.Contains(concepts, f.Symptom) }) // "Leaks"
}
