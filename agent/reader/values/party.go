package values

// Party is how many people are coming. It counts adults, children and babies, and never rooms.
type Party struct {
	Guests int // the whole party
	Change int // "one more person" is 1
}

// Stated reports whether the message gives a party or changes it.
func (p Party) Stated() bool { return p != Party{} }

// Apply returns the size of the party after the message. A change to an unknown party (0) leaves it unknown.
func (p Party) Apply(current int) int {
	switch {
	case p.Guests > 0:
		return p.Guests
	case current > 0:
		return max(current+p.Change, 1)
	}
	return 0
}

// readParty settles the size of the party from the people counted, and from numbers that the dates have left.
func (r *reading) readParty(h headcount) {
	if total := r.statedTotal(h); total > 0 && (h.total == 0 || r.has(correction, but)) {
		h.total = total
	}
	verb := -1
	if h.firstAt >= 0 {
		verb = r.near(h.firstAt, joining)
	}
	listed := h.adults + h.children + h.companions
	party := &r.found.Party
	switch {
	case h.total > 0:
		party.Guests = h.withTotal()
	case h.change != 0 && listed == 0:
		party.Change = h.change
	case verb >= 0 && !h.speaker && (h.adults == 0 || !r.is(verb, filler)):
		party.Change = r.at(verb).as(joining).n * listed
		r.use(verb, verb+1)
	case h.uncounted && h.adults == 0, h.uncounted && h.children == 0:
	case h.adults > 0 && (!h.speaker || r.is(r.behind(h.firstAt, filler), weAre, forWord) || h.companions == 0 && !r.is(h.firstAt-2, me)):
		party.Guests = listed + max(h.change, 0)
	case h.speaker && listed > 0:
		party.Guests = listed + 1
	case h.companions > 0 && r.is(r.behind(h.firstAt, possessive, definite), with) && h.children == 0 && !r.found.Question:
		party.Guests = listed + 1 // "travelling with my wife"
	case h.companions > 1 && r.is(h.firstAt-1, weAre, forWord), h.listed > 1 && r.is(h.firstAt-1, forWord), r.Expect == ExpectParty && h.companions > 1:
		party.Guests = listed
	}
	party.Guests = min(party.Guests, 10*largestParty)
}

// withTotal returns the party when a total was given, which may or may not take in the others named.
func (h headcount) withTotal() int {
	total := h.total
	if h.speakerAdded {
		total++
	}
	if h.childrenAdded && h.adults == 0 && h.companions == 0 {
		return total + h.children
	}
	return max(total, h.adults+h.children+h.companions)
}

// statedTotal reads a total that has no noun: "we are 3", "a house for two", "just me", "zu dritt".
func (r *reading) statedTotal(h headcount) int {
	total, sure := 0, false
	for i, t := range r.terms {
		lead := r.behind(i, filler, correction, inTotal)
		n := t.as(number).n
		switch {
		case t.used:
			continue
		case t.is(wholeParty):
			n = t.as(wholeParty).n
			if h.speaker && n == 1 || r.is(i+1, and, with) && n == 1 && (h.uncounted || h.firstAt > i) || t.is(doubtful) && r.Expect != ExpectParty && !r.is(lead, weAre, speaker, iAm, staying, arrival, goingTo) || r.is(i-1, not) {
				continue
			}
		case t.is(me) && r.Expect == ExpectParty && h.firstAt < 0 && r.boundary(lead) && r.boundary(r.skip(i+1, filler)) && !r.is(i+1, and):
			n = 1
		case !t.is(number) || n < 1 || n > largestParty || !r.closesPhrase(i+1) && !t.is(ordinal) || r.is(i+1, of) && !r.is(i+1, from, theDay):
			continue
		case r.is(lead, weAre), r.is(i-1, weAre), r.is(i+1, weAre) && r.boundary(lead), r.is(i+1, inTotal) && h.firstAt < 0, r.is(lead, speaker, iAm) && n == 1 && t.kind == figure:
			r.use(i, i+1)
			if !r.rejected(i, i+1) {
				total, sure = n, true
			}
			continue
		case !r.is(lead, forWord) && !r.is(i-1, forWord) || sure:
			continue
		}
		if !r.rejected(i, i+1) {
			total = n
		}
		r.use(i, i+1)
	}
	return total
}
