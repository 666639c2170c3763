package values

// readBareNumber gives a number that stands alone the meaning that the last question asks for.
func (r *reading) readBareNumber() {
	for i := range r.terms {
		n := r.at(i).as(number).n
		if !r.free(i, number) || n < 1 || n > largestParty || !r.standsAlone(i) || r.rejected(i, i+1) {
			continue
		}
		switch found := &r.found; {
		case r.Expect == ExpectParty && !found.Party.Stated():
			found.Party.Guests = n
		case r.Expect == ExpectCheckOut && !found.Dates.Stated():
			found.Dates.Nights = n
		case found.Dates.Stated() && !found.Search.Stated && r.boundary(i-1) && r.boundary(i+1) && r.Expect != ExpectChoice:
			if found.Party.Stated() {
				continue
			}
			found.Party.Guests = n // "Lisbon, 10-13 May, 2"
		case r.Expect == ExpectChoice || r.Expect == ExpectNothing && r.couldBeOption(n):
			found.Choice.Ordinals = append(found.Choice.Ordinals, n)
		default:
			continue
		}
		r.use(i, i+1)
	}
}

// standsAlone reports whether the number at i counts nothing and belongs to nothing, as it does in "a rating of 4".
func (r *reading) standsAlone(i int) bool {
	if t := r.at(i); t.kind == word && t.as(number).n == 1 {
		// "One" is also a pronoun or an article, so it must be all that its clause says.
		return r.boundary(r.skip(i+1, filler)) && (r.boundary(i-1) || r.Expect != ExpectChoice && r.Expect != ExpectNothing && r.boundary(r.behind(i, filler)))
	}
	lead := r.at(r.behind(i, of, definite))
	return r.closesPhrase(i+1) && (!lead.isContent() || lead.is(not, insteadOf, question, number) || r.Expect == ExpectChoice && !lead.unknown() || r.is(i+1, and, or))
}
