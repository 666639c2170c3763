package values

// headsAt returns how many people a noun stands for, or 0 if that is not said, and where its phrase starts.
func (r *reading) headsAt(noun int) (first, n int) {
	if n, counted := r.count(noun + 2); counted && r.at(noun+1).text == ":" && !r.is(noun, companion) && n <= largestParty && r.closesPhrase(noun+3) {
		r.useOne(noun + 2) // "adults: 2"
		return noun, n
	}
	first = r.behind(noun, descriptor, more, another, others, dash)
	if r.is(first, possessive) && r.is(first-1, of) && r.free(first-2, number) {
		first -= 2 // "two of my friends"
	}
	if count, counted := r.count(first); counted && count <= largestParty && !r.isDayOfMonth(first) {
		return r.countedHeads(first, noun, count)
	}
	size, many := max(r.value(noun, adults, children, companion), 1), r.is(noun, plural)
	switch {
	case r.is(first, ordinal) && r.is(first-1, indefinite) && r.is(noun, people): // "a third guest"
		return first - 1, r.value(first, ordinal)
	case r.is(first+1, another) && !many && (!r.is(noun, people) || !r.is(first, with, to)):
		return first + 1, size
	case r.is(noun, people):
		return noun, 0
	case many && size == 1:
		return r.behind(noun, descriptor, possessive, definite) + 1, 0
	case r.is(first, possessive, definite):
		return first, size
	case r.is(first, and, with), r.at(first).text == ",", r.is(noun+1, and): // "my son and daughter"
		return first + 1, size
	}
	return noun, 0
}

func (r *reading) countedHeads(first, noun, count int) (start, n int) {
	if r.is(first, indefinite) && !r.articleCounts(first, noun) || count > 1 && r.is(first-1, numberSign) {
		return noun, 0
	}
	if r.is(noun, adults) { // "two couples", unlike "my two parents"
		count *= max(r.value(noun, adults), 1)
	}
	return first, count
}

// articleCounts tells "for a couple" and "add a person" from "ein paar Stunden" and "talk to a person".
func (r *reading) articleCounts(first, noun int) bool {
	switch {
	case r.value(noun, adults) > 1:
		return r.closesPhrase(noun+1) || r.capitalised(noun) || r.is(first-1, weAre, forWord) && !r.is(noun+1, minutes, days, nights)
	case !r.is(noun, people), r.changeAround(first, noun) != 0, r.is(first-1, joining), r.speakerAround(first, noun+1) && r.is(first-1, and):
		return true
	}
	lead := r.behind(first, only)
	stated := r.is(lead, forWord, weAre) && !r.is(lead, doubtful) && (r.is(first, number) || !r.found.Question)
	return stated || r.is(first, number) && (r.boundary(lead) || r.Expect == ExpectParty)
}

// changeAround returns 1 for "one more person", -1 for "one person fewer" and otherwise 0.
func (r *reading) changeAround(first, noun int) int {
	if r.is(first-1, another) && !r.at(first-2).used {
		return 1
	}
	for i := first; i < noun; i++ {
		if r.is(i, more, another) {
			return sign(r.value(i, more))
		}
	}
	// Where "more" is also "plus", it may start the next item of a list.
	if r.is(noun+1, more) && !r.is(noun+2, number, indefinite, possessive, me) {
		return sign(r.value(noun+1, more))
	}
	return 0
}

// passOverAges makes "5 year old" one more word for a child, or a word that describes one.
func (r *reading) passOverAges() {
	for i := range r.terms {
		unit := r.skip(i+1, dash)
		if !r.free(i, number) || !r.free(unit, yearsOld) {
			continue
		}
		for j := i; j <= unit; j++ {
			r.terms[j].senses = []sense{{class: descriptor}, {class: filler}}
		}
		if r.is(i-1, indefinite, possessive, number) && !r.is(unit+1, children, companion) {
			r.terms[unit].senses = []sense{{class: children}}
		}
	}
}
