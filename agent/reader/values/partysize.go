package values

// readParty settles the size of the party from the people counted, and from numbers that the dates have left.
func (r *reading) readParty(h headcount) {
	if total := r.statedTotal(h); total > 0 && (h.total == 0 || r.has(correction, but)) {
		h.total = total
	}
	party := &r.found.Party
	switch verb := r.joiningVerb(h); {
	case h.total > 0:
		party.Guests = h.withTotal()
	case h.phrases == 0:
		party.Change = h.change + r.bareChange()
	case verb >= 0:
		party.Change = r.value(verb, joining) * h.listed()
		r.useOne(verb)
	case h.uncounted && (h.adults == 0 || h.children == 0):
	default:
		party.Guests = r.listedParty(h)
	}
}

// withTotal returns the party when a total was given, which may or may not take in the others named.
func (h headcount) withTotal() int {
	total := h.total
	if h.speakerAdded {
		total++
	}
	if h.childrenAdded && h.listed() == h.children {
		return total + h.children
	}
	return max(total, h.listed())
}

// listedParty adds up a list of people, with the speaker if they are not among those counted. A list that cannot be the
// whole party ("is it safe for a baby?") gives 0.
func (r *reading) listedParty(h headcount) int {
	lead := r.behind(h.first, possessive, definite, filler)
	numbered := r.is(h.first, number) && !r.is(h.first, indefinite)
	switch {
	case h.adults > 0 && (!h.speaker || r.is(lead, weAre, forWord) || h.companions == 0 && !r.is(lead-1, me)):
		return h.listed() + max(h.change, 0)
	case h.speaker:
		return h.listed() + 1
	case h.companions == 0:
		return 0
	case r.is(lead, with) && h.children == 0 && !r.found.Question: // "travelling with my wife"
		return h.listed() + 1
	case r.is(lead, weAre, forWord) && (h.listed() > 1 || r.is(h.end, only) || r.is(lead-1, only)), numbered && r.boundary(lead):
		return h.listed()
	case r.Expect == ExpectParty && h.listed() > 1:
		return h.listed()
	}
	return 0
}

// joiningVerb returns the index of the word that makes the people listed a change ("my mother is coming too"), or -1.
func (r *reading) joiningVerb(h headcount) int {
	verb := r.near(h.first, joining)
	if h.phrases == 0 || verb < 0 || h.speaker || r.is(verb, glue...) && (h.adults > 0 || h.phrases > 1 && verb > h.first && verb < len(r.terms)-2) {
		return -1
	}
	return verb
}

// bareChange reads "we are one more" and "se apunta uno más".
func (r *reading) bareChange() int {
	for i := range r.terms {
		n, counted := r.count(i)
		first, end, by := i, i+2, r.value(i+1, more)
		if r.is(i-1, another) {
			first, end, by = i-1, i+1, 1
		}
		if counted && by != 0 && n <= largestParty && r.boundary(end) && r.is(r.behind(first, filler), weAre, joining) {
			r.use(first, end)
			return by * n
		}
	}
	return 0
}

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
		case r.declaresTotal(i, h):
			declared = true
		case declared || !r.is(r.behind(i, filler, only), forWord) && !r.is(i-1, forWord):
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
	return n >= 1 && n <= largestParty && (r.closesPhrase(i+1) || r.is(i, ordinal)) && !partitive
}

// declaresTotal reports whether the words around the number at i say that it is the party.
func (r *reading) declaresTotal(i int, h headcount) bool {
	lead := r.behind(i, filler, only, correction, inTotal)
	justOne := r.value(i, number) == 1 && r.inFigures(i) && (r.is(lead, speaker, iAm) || r.is(i-1, only) && r.Expect != ExpectChoice)
	return r.is(lead, weAre) || r.is(i-1, weAre) || r.is(i+1, weAre) && r.boundary(lead) || r.is(i+1, inTotal) && h.phrases == 0 || justOne
}
