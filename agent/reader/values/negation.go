package values

// rejected reports whether the guest names terms[from:to] only to turn it down: "not Friday", "rather than the 13th",
// "forget Porto", "el viernes no". It marks the word that does so as read.
func (r *reading) rejected(first, end int) bool {
	lead := r.behind(first, definite, theDay, onDay, in, forWord, from, until, to, atTime, of, destination, numberSign)
	if r.is(lead, insteadOf) || r.is(lead, not) && !r.answersNo(lead, end) {
		r.use(lead, lead+1)
		return true
	}
	// A trailing "no" needs a clause after it to put something in its place; "Friday, no?" asks for agreement.
	if r.free(end, not) && r.at(end+1).text == "," && r.boundary(lead) {
		r.use(end, end+1)
		return true
	}
	return false
}

// answersNo reports whether the "not" at i is rather a "no" that lacks its comma. Where one word is both, "no el
// sábado" asks for Saturday, unless something follows to take Saturday's place.
func (r *reading) answersNo(i, end int) bool {
	return i == 0 && r.is(i, no) && (r.at(end).text != "," && !r.is(end, but) || r.at(r.skip(end+1, filler)).kind == edge)
}

// unwanted reports whether the thing at i is one that the guest can do without: "no pool", "we don't need parking".
func (r *reading) unwanted(i int) bool {
	return r.is(r.behind(i, indefinite, definite, possessive, of, forWord), not, no, without, insteadOf) || r.is(i+1, without) && r.boundary(i+2)
}
