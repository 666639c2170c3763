package values

// readBareNumber gives a number that stands alone the meaning that the last question asks for.
func (r *reading) readBareNumber() {
	found := &r.found
	for i := range r.terms {
		n := r.value(i, number)
		if !r.free(i, number) || n < 1 || n > largestParty || !r.standsAlone(i) || r.rejected(i, i+1) {
			continue
		}
		// In "Lisbon, 10-13 May, 2" only the party is left to give.
		completesTrip := found.Dates.Stated() && r.boundary(i-1) && r.boundary(i+1) && r.Expect != ExpectChoice
		switch {
		case !found.Party.Stated() && (r.Expect == ExpectParty || completesTrip):
			found.Party.Guests = n
		case r.Expect == ExpectCheckOut && !found.Dates.Stated():
			found.Dates.Nights = n
		case r.Expect == ExpectChoice, r.Expect == ExpectNothing && r.couldBeOption(n):
			r.addOrdinal(i, i+1, n)
		default:
			continue
		}
		r.useOne(i)
	}
}

// standsAlone reports whether the number at i counts nothing and belongs to nothing, as it does in "a rating of 4".
func (r *reading) standsAlone(i int) bool {
	if !r.inFigures(i) && r.value(i, number) == 1 {
		// "One" is also a pronoun or an article, so it must be all that its clause says.
		opens := r.boundary(i-1) || r.Expect != ExpectChoice && r.boundary(r.behind(i, filler, only))
		return opens && r.boundary(r.skip(i+1, filler, only))
	}
	if !r.closesPhrase(i+1) || r.is(i-1, next, another, others) {
		return false
	}
	lead := r.at(r.behind(i, of, definite))
	return !lead.isContent() || lead.is(not, insteadOf, question, number) || r.is(i+1, and, or) || r.Expect == ExpectChoice && !lead.unknown()
}
