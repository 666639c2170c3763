package values

import (
	"slices"
	"strings"
)

// longestMessage is how many bytes of a message are read.
const longestMessage = 16 << 10

// Read returns the values that text states.
func Read(text string, c Context) Values {
	r := newReading(text, c)
	r.found.Question = r.asks()

	// The surest readings go first: a number beside its unit, then dates, then what a number alone may mean.
	r.readContacts()
	r.readPersonName()
	r.readBudget()
	r.readRooms()
	r.readVisit()
	r.readSpans()
	heads := r.countHeads()
	r.readNumberedOptions()
	r.readDates()
	r.readParty(heads)
	r.readChoice()
	r.readSearch()
	r.readPlaces()
	r.readAmenities()
	r.readBareNumber()

	r.found.Rest = r.rest()
	return r.found
}

func newReading(text string, c Context) *reading {
	text = text[:min(len(text), longestMessage)]
	tokens := tokenize(text)
	l := lexiconFor(tokens, c.Language)
	r := &reading{Context: c, text: text, lexicon: l}
	r.terms = l.terms(r.joinNames(r.joinReservationCodes(tokens)))
	return r
}

func (r *reading) asks() bool {
	if slices.ContainsFunc(r.terms, func(t term) bool { return t.text == "?" || t.text == "¿" }) {
		return true
	}
	first := r.skip(0, and, but)
	if r.at(first+1).text == "," {
		first += 2
	}
	return r.is(first, question)
}

func (r *reading) rest() []string {
	var words []string
	for _, t := range r.terms {
		if t.isContent() {
			words = append(words, strings.Fields(t.text)...)
		}
	}
	return words
}
