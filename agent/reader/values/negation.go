package values

// rejected reports whether the guest names terms[first:end] only to turn it down: "not Friday", "rather than the 13th",
// "forget Porto", "el viernes no". It marks the word that does so as read.
func (r *reading) rejected(first, end int) bool {
	lead := first - 1
	for lead > first-longestSkip && !r.is(lead, not, insteadOf) && r.is(lead, prepositions...) {
		lead--
	}
	switch {
	case r.is(lead, insteadOf), r.is(lead, not) && !r.answersNo(lead, end):
		r.useOne(lead)
	case r.is(end, not) && r.at(end+1).text == "," && r.boundary(lead): // but "Friday, no?" asks for agreement
		r.useOne(end)
	default:
		return false
	}
	return true
}

// prepositions may stand between a "not" and what it turns down.
var prepositions = []class{definite, theDay, onDay, in, forWord, from, to, atTime, of, destination, goingTo, numberSign}

// answersNo reports whether the "not" at i is rather a "no" that lacks its comma. Where one word is both, "no el
// sábado" asks for Saturday, unless something follows to take Saturday's place.
func (r *reading) answersNo(i, end int) bool {
	replaced := (r.at(end).text == "," || r.is(end, but)) && r.at(r.skip(end+1, filler)).kind != edge
	return i == 0 && r.is(i, no) && !replaced
}

// unwanted reports whether the thing at i is one that the guest can do without: "no pool", "we don't need parking".
func (r *reading) unwanted(i int) bool {
	lead := r.behind(i, indefinite, definite, possessive, of, forWord)
	return r.is(lead, not, no, without, insteadOf) || r.is(i+1, without) && r.boundary(i+2)
}
