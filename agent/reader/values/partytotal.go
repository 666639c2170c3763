package values

// statedTotal reads a total that has no noun: "we are 3", "a house for two", "just me", "zu dritt". The last counts,
// but "for 2" never overrules "we are 3".
func (r *reading) statedTotal(h headcount) int {
	total, declared := 0, false
	for i, t := range r.terms {
		n := t.value(wholeParty, number)
		switch {
		case t.used:
			continue
		case t.is(wholeParty) && r.meansWholeParty(i, h):
		case t.is(me) && r.Expect == ExpectParty && len(r.rest()) == 0 && h.phrases == 0 && !t.is(speaker) && !r.has(number, pick, and):
			n = 1
		case !r.couldBeTotal(i):
			continue
		case r.is(i-1, and) && r.is(i-2, me) && h.phrases == 0 && (r.boundary(i+1) || r.is(i+1, others, more)):
			n++ // "me plus one"
		case r.declaresTotal(i, h):
			declared = true
		case declared || !r.suggestsTotal(i):
			continue
		}
		if !r.rejected(i, i+1) {
			total = n
		}
		r.useOne(i)
	}
	return total
}

func (r *reading) meansWholeParty(i int, h headcount) bool {
	joined := h.speaker || r.is(i+1, and, with) && (h.uncounted || h.first > i) // "just me and the kids"
	if r.value(i, wholeParty) == 1 && joined || r.is(i-1, not) {
		return false
	}
	lead := r.behind(i, filler, only, correction)
	introduced := r.is(lead, weAre, speaker, iAm, staying, arrival, goingTo) || r.at(lead).used || r.at(lead).kind == properName
	alone := r.boundary(i+1) && r.boundary(lead)
	return !r.is(i, doubtful) || r.Expect == ExpectParty || alone || introduced && (r.boundary(i+1) || !r.is(i, only))
}

func (r *reading) couldBeTotal(i int) bool {
	n := r.value(i, number)
	partitive := r.is(i+1, of) && !r.is(i+1, from, theDay) // "for 2 of those nights"
	return n >= 1 && n <= largestParty && (r.closesPhrase(i+1) || r.is(i, ordinal) || r.is(i+1, others)) && !partitive
}

// declaresTotal reports whether the words around the number at i say that it is the party.
func (r *reading) declaresTotal(i int, h headcount) bool {
	lead := r.behind(i, filler, only, correction, inTotal)
	justOne := r.value(i, number) == 1 && r.inFigures(i) && (r.is(lead, speaker, iAm) || r.is(i-1, only) && r.Expect != ExpectChoice)
	declares := func(i int) bool { return r.is(i, weAre) && !r.is(i, doubtful) }
	return declares(lead) || declares(i-1) || declares(i+1) && r.boundary(lead) || r.is(i+1, inTotal) && h.phrases == 0 || justOne
}

// suggestsTotal reports whether a small word before the number at i makes it the party: "for two", "à deux".
func (r *reading) suggestsTotal(i int) bool {
	if r.is(r.behind(i, filler, only), forWord) || r.is(i-1, forWord) {
		return true
	}
	if r.Offered && (r.has(but, joining) || r.is(i-1, weAre)) && !r.is(r.behind(i, definite), pick, numberSign) && !r.is(i, ordinal) && r.value(i, number) > 1 {
		return !r.is(i-1, definite) || r.is(i-1, to)
	}
	inRooms := r.is(i+1, in) && r.rooms > 0 && r.is(i+3, countable, bedrooms) // "4 in 2 rooms"
	subject := r.boundary(i-1) && r.value(i, number) > 1 && r.is(i+1, filler) && r.is(r.skip(i+1, filler), staying, arrival)
	return (r.is(i-1, weAre) || inRooms || subject) && r.Expect != ExpectChoice && r.Expect != ExpectTime
}
