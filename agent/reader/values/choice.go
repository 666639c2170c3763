package values

import "slices"

// longestList is how many options a guest is taken to have seen when the context does not say.
const longestList = 6

const highestOrdinal = 999

// couldBeOption reports whether "the 2nd", with nothing else to go by, points into a list rather than at a day.
func (r *reading) couldBeOption(n int) bool {
	if r.Options > 0 {
		return n <= r.Options
	}
	return n <= longestList && r.Expect == ExpectChoice
}

// readNumberedOptions reads the choices that cannot be days: "number 5", "#1", "options 1 and 3", "the 2nd one".
func (r *reading) readNumberedOptions() {
	for i := 0; i < len(r.terms); i++ {
		switch {
		case r.numbersOption(i):
			r.addOrdinal(i, i+2, r.value(i+1, number))
			i++ // onto the number, which others may follow
			for r.is(i+1, and, or) && r.free(i+2, number) && r.closesPhrase(i+3) {
				i += 2
				r.addOrdinal(i, i+1, r.value(i, number))
			}
		case r.free(i, ordinal) && r.free(i+1, option, dwelling) && !r.ledBy(i, month):
			// "The first and the second one" shares its noun.
			if other := r.leader(i, and, or) - 1; r.free(other, ordinal) && !r.isDayOfMonth(other) && r.cueInClause(other, other+1) < 0 {
				r.addOrdinal(other, other+1, r.value(other, ordinal))
			}
			r.addOrdinal(i, i+2, r.value(i, ordinal))
		}
	}
}

// numbersOption reports whether the term at i is the "number" of "number 5", and not of "tram number 28".
func (r *reading) numbersOption(i int) bool {
	if !r.free(i, numberSign) || !r.free(i+1, number) || r.is(i+1, indefinite) && !r.closesPhrase(i+2) {
		return false
	}
	inList := r.value(i+1, number) <= max(r.Options, longestList)
	if dotted := r.at(i).to-r.at(i).from > len(r.at(i).text); r.is(i, doubtful) && !dotted { // "no 2"
		return inList && r.Expect == ExpectChoice && r.closesPhrase(i+2) && !r.is(i+2, to, dash)
	}
	return inList || !r.at(i-1).unknown()
}

func (r *reading) addOrdinal(first, end, n int) {
	choice := &r.found.Choice
	if n >= 1 && n <= highestOrdinal && !r.rejected(first, end) && !slices.Contains(choice.Ordinals, n) {
		lead := r.behind(first, definite, theDay)
		if r.is(lead, correction) || r.at(lead).text == "," && r.is(lead-1, correction, no) {
			choice.Ordinals = nil // "the first, sorry, the second"
		}
		choice.Ordinals = append(choice.Ordinals, n)
	}
	r.use(first, end)
}

// readChoice reads the ordinals that the dates have left, and the other ways to point at an option.
func (r *reading) readChoice() {
	choice := &r.found.Choice
	for i := range r.terms {
		var flag *bool
		switch t := r.at(i); {
		case t.used:
		case t.is(ordinal) && r.pointsAtOption(i), t.is(number) && r.namesOptionByNumber(i):
			r.addOrdinal(i, i+1, t.value(ordinal, number))
		case t.is(last) && r.pointsAtOption(i):
			flag = &choice.Last
		case t.is(cheapest):
			flag = &choice.Cheapest
		case t.is(dearest):
			flag = &choice.Dearest
		case t.is(largest):
			flag = &choice.Largest
		case t.is(thatOne), t.is(this) && r.is(i+1, dwelling, option):
			flag = &r.pronoun
		}
		if flag != nil {
			end := r.skip(i+1, option, dwelling)
			*flag = *flag || !r.rejected(i, end)
			r.use(i, end)
		}
	}
}

// namesOptionByNumber reads "take 2" and "la dos". In English "the two" is rather both.
func (r *reading) namesOptionByNumber(i int) bool {
	opensRemark := r.Expect == ExpectChoice && r.lexicon.dayFirst && r.boundary(i-2) && !r.is(i+1, countable, nights, days) // "die 5 soll es sein"
	return r.is(i-1, definite, theDay, pick) && !r.is(i, indefinite, option) && (r.closesPhrase(i+1) || opensRemark) &&
		r.couldBeOption(r.value(i, number)) && (r.inFigures(i) || r.lexicon.dayFirst)
}

// pointsAtOption tells "the second" from "the second floor", "a second", "the first search" and "first, a question".
func (r *reading) pointsAtOption(i int) bool {
	switch {
	case r.is(i-1, indefinite, possessive) && !r.is(i-1, definite), r.qualifiesSearch(i):
		return false
	case r.is(i+1, option, dwelling), r.is(i-1, option, dwelling) && r.closesPhrase(i+1):
		return true
	case r.is(i+1, nights, days, countable, bedrooms, weekend, weekday, people, children, minutes, ordinary):
		return false
	case r.is(i-1, definite, theDay, this):
		return r.closesPhrase(i+1) || r.Expect == ExpectChoice || r.is(i, ordinal) && r.is(i-2, pick)
	case r.is(i, number): // "2." may only end a sentence
		return false
	}
	lead := r.behind(i, filler)
	opens := r.boundary(lead) || r.is(lead, pick, or)
	ends := r.at(r.skip(r.pastComma(i+1), filler)).kind != word || r.is(i+1, filler, or, from, of)
	return opens && r.closesPhrase(i+1) && (ends || r.inFigures(i))
}
