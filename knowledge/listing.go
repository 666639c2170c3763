package knowledge

import (
	"slices"
	"strings"
	"unicode"

	"innkeep/internal/i18n"
	"innkeep/knowledge/lexicon"
	"innkeep/stays"
)

// Listed is what a home's listing says to a question that its manual does not answer.
type Listed struct {
	Amenities []string // those asked about, as the operator words them
	Times     bool     // the question is about the hours of check-in or checkout
	// Partial means that the question asks more than whether the home has them, such as where or at what cost.
	Partial bool
}

// Answers reports whether the listing has anything to say.
func (l Listed) Answers() bool { return l.Times || len(l.Amenities) > 0 }

func listed(home *stays.Property, query Query) Listed {
	if home == nil {
		return Listed{}
	}
	var l Listed
	unanswered := slices.Clone(query.read.Terms)
	for _, amenity := range home.Amenities {
		terms := lexicon.Read(amenity, lexicon.Detect(amenity, i18n.English))
		if asksAbout(query.read.Terms, terms) {
			l.Amenities = append(l.Amenities, amenity)
			unanswered = slices.DeleteFunc(unanswered, terms.Have)
		}
	}
	l.Partial = len(l.Amenities) > 0 && slices.ContainsFunc(unanswered, func(t lexicon.Term) bool { return !slices.Contains(t.Topics, lexicon.Permission) })
	l.Times = query.AsksOfTimes()
	return l
}

// asksAbout reports whether a question has every subject of an amenity or, if that names none, every word of it.
func asksAbout(question, amenity lexicon.Terms) bool {
	hasSubjects := len(amenity.Subjects()) > 0
	for _, term := range amenity {
		if (term.IsSubject() || !hasSubjects) && !question.Have(term) {
			return false
		}
	}
	return len(amenity) > 0
}

// LacksTheHour reports whether a question is about when a stay begins or ends, and no passage that was
// found has a figure. The home's own hours then belong in the answer.
func (f Finding) LacksTheHour(query Query) bool {
	return query.AsksOfTimes() && !slices.ContainsFunc(f.Passages, func(p Passage) bool { return strings.ContainsFunc(p.Text, unicode.IsDigit) })
}
