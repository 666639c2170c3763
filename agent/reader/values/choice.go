package values

import (
	"slices"
)

// longestList is how many options a guest is taken to have seen when the context does not say.
const longestList = 6

// couldBeOption reports whether "the 2nd", with nothing else to go by, points into a list rather than at a day.
func (r *reading) couldBeOption(n int) bool {
	if r.Options > 0 {
		return n <= r.Options
	}
	return n <= longestList && (r.Expect == ExpectChoice || !r.Current.CheckIn.IsZero() && !r.Current.CheckOut.IsZero())
}

// readNumberedOptions reads the choices that cannot be days: "number 5", "#1", "options 1 and 3", "the 2nd one".
func (r *reading) readNumberedOptions() {
	for i := 0; i < len(r.terms); i++ {
		switch {
		case r.free(i, numberSign) && r.free(i+1, number) && !r.at(i-1).unknown() || r.free(i, numberSign) && r.free(i+1, number) && r.at(i+1).as(number).n <= max(r.Options, longestList):
			if r.isDayOfMonth(i+1) && r.is(i+2, of) || r.is(i, doubtful) && r.Expect != ExpectChoice && r.at(i).to-r.at(i).from == len(r.at(i).text) || r.is(i+1, indefinite) && !r.closesPhrase(i+2) {
				continue
			}
			first := i
			for i++; ; i += 2 {
				r.addOrdinal(first, i+1, r.at(i).as(number).n)
				if !r.is(i+1, and, or) || !r.free(i+2, number) || !r.closesPhrase(i+3) {
					break
				}
				first = i + 2
			}
		case r.free(i, ordinal) && r.free(i+1, option, dwelling) && !r.is(r.behind(i, definite), month):
			if lead := r.behind(i, definite); r.is(lead, and, or) && r.free(lead-1, ordinal) && !r.isDayOfMonth(lead-1) && r.cueInClause(lead-1, lead) < 0 {
				r.addOrdinal(lead-1, lead, r.at(lead-1).as(ordinal).n)
			}
			r.addOrdinal(i, i+2, r.at(i).as(ordinal).n)
		}
	}
}

func (r *reading) addOrdinal(first, end, n int) {
	choice := &r.found.Choice
	if n >= 1 && n <= longestStay && !r.rejected(first, end) && !slices.Contains(choice.Ordinals, n) {
		if lead := r.behind(first, definite, theDay); r.is(lead, correction) || r.at(lead).text == "," && r.is(lead-1, correction, no) {
			choice.Ordinals = nil // "the first, sorry, the second"
		}
		choice.Ordinals = append(choice.Ordinals, n)
	}
	r.use(first, end)
}

// readChoice reads the ordinals that the dates have left, and the other ways to point at an option.
func (r *reading) readChoice() {
	choice := &r.found.Choice
	for i, t := range r.terms {
		var flag *bool
		switch {
		case t.used:
		case t.is(ordinal) && r.pointsAtOption(i):
			r.addOrdinal(i, i+1, t.as(ordinal).n)
		case t.is(number) && r.is(i-1, definite, theDay, pick) && !t.is(indefinite, option) && r.closesPhrase(i+1) && r.couldBeOption(t.as(number).n) && (t.kind == figure || r.is(i-1, theDay) || r.lexicon.dayFirst):
			r.addOrdinal(i, i+1, t.as(number).n)
		case t.is(last) && r.pointsAtOption(i):
			flag = &choice.Last
		case t.is(cheapest):
			flag = &choice.Cheapest
		case t.is(dearest):
			flag = &choice.Dearest
		case t.is(largest):
			flag = &choice.Largest
		case t.is(thatOne), t.is(this) && r.is(i+1, dwelling, option):
			flag = &choice.That
		}
		if flag != nil {
			end := r.skip(i+1, option, dwelling)
			*flag = *flag || !r.rejected(i, end)
			r.use(i, end)
		}
	}
}

// pointsAtOption tells "the second" from "the second floor", "a second" and "first, a question".
func (r *reading) pointsAtOption(i int) bool {
	t := r.at(i)
	switch {
	case r.is(i-1, indefinite, possessive) && !r.is(i-1, definite):
		return false
	case r.is(i+1, option, dwelling), r.is(i-1, option, dwelling) && r.closesPhrase(i+1):
		return true
	case r.is(i+1, nights, days, countable, bedrooms, weekend, weekday, people, children, minutes, amenity, ordinary):
		return false
	case r.is(i-1, definite, theDay):
		return r.closesPhrase(i+1) || r.Expect == ExpectChoice || t.is(ordinal) && r.is(i-2, pick)
	case t.is(number): // "2." may only end a sentence
		return false
	}
	lead := r.behind(i, filler)
	return (r.boundary(lead) || r.is(lead, pick, or)) && r.closesPhrase(i+1) && (t.kind == figure || r.at(r.skip(r.pastComma(i+1), filler)).kind != word || r.is(i+1, filler, or, from, of))
}
