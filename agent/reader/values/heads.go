package values

// headsAt returns how many people a noun stands for, or 0 if that is not said, and where its phrase starts.
func (r *reading) headsAt(noun int) (first, n int) {
	first = r.behind(noun, descriptor, more, another, others, dash)
	if r.is(first, possessive) && r.is(first-1, of) && r.free(first-2, number) {
		first -= 2 // "two of my friends"
	}
	if count, counted := r.count(first); counted && count <= largestParty && !r.isDayOfMonth(first) {
		return r.countedHeads(first, noun, count)
	}
	each, many := max(r.value(noun, adults, children, companion), 1), r.is(noun, plural)
	switch {
	case r.is(first, ordinal) && r.is(first-1, indefinite) && r.is(noun, people): // "a third guest"
		return first - 1, r.value(first, ordinal)
	case r.is(first+1, another) && !many && !r.seeksPerson(first+1, noun):
		return first + 1, 1
	case r.is(noun, people):
		return noun, 0
	case many && each == 1:
		return r.behind(noun, descriptor, possessive, definite) + 1, 0
	case r.is(first, possessive, definite):
		return first, each
	case r.is(first, and, with), r.at(first).text == ",", r.is(noun+1, and): // "my son and daughter"
		return first + 1, each
	}
	return noun, 0
}

func (r *reading) countedHeads(first, noun, count int) (start, n int) {
	if r.is(first, indefinite) && r.changeAround(first, noun) == 0 && r.seeksPerson(first, noun) {
		return noun, 0
	}
	if r.is(noun, adults) { // "two couples", unlike "my two parents"
		count *= max(r.value(noun, adults), 1)
	}
	return first, count
}

// seeksPerson reports whether "a person" is someone to talk to rather than a party of one.
func (r *reading) seeksPerson(first, noun int) bool {
	return r.is(noun, people) && (r.is(first-1, with, to) || !r.is(first, number, another) && !r.is(first-1, forWord))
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
