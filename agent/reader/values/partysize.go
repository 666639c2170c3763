package values

import "slices"

// readParty settles the size of the party from the people counted, and from numbers that the dates have left.
func (r *reading) readParty(h headcount) {
	if total := r.statedTotal(h); total > 0 && (h.total == 0 || r.has(correction, but, joining)) {
		h.total, h.phrases = total, 0
	}
	party := &r.found.Party
	switch verb := r.joiningVerb(h); {
	case verb >= 0 && h.total > 0 && h.phrases == 1 && r.countsChange(h, verb):
		party.Change = r.value(verb, joining) * h.total
	case h.total > 0:
		party.Guests = h.withTotal()
	case h.phrases == 0:
		party.Change = h.change + r.bareChange()
	case verb >= 0:
		party.Change = r.value(verb, joining) * h.listed()
		r.useOne(verb)
	case h.uncounted && (h.adults == 0 || h.children == 0): // "my wife and our friends" gives no number
	default:
		party.Guests = r.listedParty(h)
	}
	if at := r.near(h.first, each); h.phrases > 0 && at >= 0 && r.rooms > 1 {
		party.Guests *= r.rooms
		r.useOne(at)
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
	case r.isSmallTalk(h):
		return 0
	case h.speaker:
		return h.listed() + 1
	case h.companions == 0:
		return 0
	case r.is(lead, with) && h.children == 0 && (!r.found.Question || r.found.Dates.Stated()): // "travelling with my wife"
		return h.listed() + 1
	case r.is(lead, weAre, forWord) && (h.listed() > 1 || r.is(h.end, only) || r.is(lead-1, only)),
		r.boundary(lead) && (numbered || h.phrases > 1 && !r.clauseHasUnknown(h.first)),
		r.Expect == ExpectParty && h.listed() > 1:
		return h.listed()
	}
	return 0
}

// isSmallTalk tells "I need to check with my wife" from "I'm travelling with my wife".
func (r *reading) isSmallTalk(h headcount) bool {
	d := r.found.Dates
	aboutTrip := r.Expect == ExpectParty || d.Stated() || d.Vague || slices.ContainsFunc(r.terms, term.isCity) || r.has(dwelling)
	return !aboutTrip && !r.is(r.behind(h.first, possessive, definite), and, another) && !r.is(h.end, and, another) && r.clauseHasUnknown(h.first)
}

// joiningVerb returns the index of the word that makes the people listed a change ("my mother is coming too"), or -1.
func (r *reading) joiningVerb(h headcount) int {
	verb := r.near(h.first, joining)
	if h.phrases == 0 || verb < 0 || h.speaker || r.is(verb, glue...) && (h.adults > 0 || h.phrases > 1 && verb > h.first && verb < len(r.terms)-2) {
		return -1
	}
	return verb
}

// countsChange tells "add two people" from "we are three, as Jo is joining" and "a third person is joining".
func (r *reading) countsChange(h headcount, verb int) bool {
	beside := verb == h.first-1 || verb >= h.end && verb <= h.end+2 && r.at(verb).clause == r.at(h.first).clause
	return beside && !r.is(verb, glue...) && !r.is(verb, with) && !r.is(h.first+1, ordinal) && !r.is(h.first-1, weAre, forWord) && r.Expect != ExpectParty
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
