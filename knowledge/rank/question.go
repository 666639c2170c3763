package rank

import (
	"slices"
	"strconv"

	"innkeep/internal/i18n"
	"innkeep/knowledge/lexicon"
)

// Question is what was asked, ready for ranking.
type Question struct {
	Text     string // to embed: without the home's name
	Terms    lexicon.Terms
	Language i18n.Language
}

// ReadQuestion reads a question about a home. It is taken to be in the likely language unless its words say otherwise.
func ReadQuestion(text string, likely i18n.Language, homeName string) Question {
	text = lexicon.WithoutName(text, homeName)
	language := lexicon.Detect(text, likely)
	text = lexicon.Mend(text, language)
	return Question{Text: text, Terms: lexicon.Read(text, language), Language: language}
}

// AsksOfTimes reports whether the question is about when a stay begins or ends, and nothing else.
func (q Question) AsksOfTimes() bool {
	subjects := q.Terms.Subjects()
	return len(subjects) > 0 && (q.Terms.Name(lexicon.Time) || slices.ContainsFunc(q.Terms, mayBeAnHour)) &&
		!slices.ContainsFunc(subjects, func(t lexicon.Topic) bool { return t != lexicon.Arrival && t != lexicon.Departure })
}

// mayBeAnHour reports a bare number such as that of "is checkout at 10?".
func mayBeAnHour(t lexicon.Term) bool {
	hour, err := strconv.Atoi(t.Stem)
	return err == nil && hour <= 24
}
