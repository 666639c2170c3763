package values

const largestParty = 99

// A headcount is the people whom a message names, by kind.
type headcount struct {
	total      int // "4 people"
	adults     int
	children   int
	companions int // "my wife", "two friends"
	change     int // "one more person"

	childrenAdded bool // "2 people and a baby", unlike "4 people, 2 of them children"
	speaker       bool // "me and", "and I", "I'm coming with"
	speakerAdded  bool // "2 people plus me"
	uncounted     bool // "my friends"
	firstAt       int  // the index of the first term counted, or -1
	listed        int  // how many kinds or persons were named
}

// countHeads reads each noun for people with its number. It runs before the dates, and readParty after them.
func (r *reading) countHeads() headcount {
	h := headcount{firstAt: -1}
	r.passOverAges()
	for noun, t := range r.terms {
		if !r.free(noun, people, adults, children, companion) {
			continue
		}
		first, n := r.countBefore(noun)
		end := noun + 1
		if r.unwanted(first) && (n == 0 || first == noun || !r.is(first-1, no)) || r.rejected(first, end) {
			r.use(first, end)
			continue
		}
		if n == 0 {
			h.uncounted = h.uncounted || t.is(plural) && t.is(companion, children) && (r.is(first, possessive) || r.is(first-1, with, and))
			continue
		}
		if by := r.changeAround(first, noun); by != 0 && !r.speakerAround(first, end) {
			h.change += by * n
			end = r.skip(end, more)
		} else {
			r.addHeads(&h, first, noun, n)
		}
		if h.firstAt < 0 {
			h.firstAt = first
		}
		r.use(first, end)
	}
	return h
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
		if r.is(i-1, indefinite, possessive, number) && !r.is(i-1, of, and) && !r.is(unit+1, children, companion) {
			r.terms[unit].senses = []sense{{class: children, n: 1}}
		}
	}
}

// countBefore returns how many people the noun stands for, or 0 if that is not said, and where its phrase starts.
func (r *reading) countBefore(noun int) (first, n int) {
	t := r.at(noun)
	each := max(t.as(people).n, t.as(adults).n, t.as(children).n, t.as(companion).n)
	first = r.behind(noun, descriptor, more, another, others, dash)
	count, counted := r.count(first)
	if !counted && r.is(first, possessive) && r.is(first-1, of) {
		if count, counted = r.count(first - 2); counted { // "two of my friends"
			first -= 2
		}
	}
	switch {
	case counted && t.is(people) && !r.is(first, number) && !r.is(first-1, forWord) && r.changeAround(first, noun) == 0:
		return noun, 0 // "talk to a person"
	case counted && t.is(people) && r.is(first, indefinite) && r.is(first-1, with, to):
		return noun, 0 // "hablar con una persona"
	case counted && count <= largestParty && !r.isDayOfMonth(first):
		if t.is(plural) && each > 1 && !t.is(adults) {
			each = 1 // "my two parents"
		}
		return first, count * max(each, 1)
	case r.is(first+1, another) && !t.is(plural) && (!t.is(people) || !r.is(first, with, to)):
		return first + 1, 1
	case t.is(people), t.is(plural) && each < 2:
		if r.is(first, possessive) {
			return first, 0
		}
		return noun, 0
	case r.is(first, possessive, definite):
		return first, max(each, 1)
	case r.is(first, and, with) || r.at(first).text == "," || r.is(noun+1, and):
		return first + 1, max(each, 1) // "my son and daughter"
	}
	return noun, 0
}

// changeAround returns 1 for "one more person", -1 for "one person fewer" and otherwise 0.
func (r *reading) changeAround(first, noun int) int {
	for i := first - 1; i <= noun+1; i++ {
		switch {
		case i < first && r.is(i, another) && !r.at(i-1).used && !r.is(i, and), i >= first && i < noun && r.is(i, another):
			return 1
		case i > first && r.is(i, more) && (i < noun || !r.is(i+1, number, indefinite, possessive, me)):
			return sign(r.at(i).as(more).n)
		}
	}
	return 0
}

// speakerAround reports whether the speaker is listed next to terms[first:end]: "me and my wife", "the kids and I".
func (r *reading) speakerAround(first, end int) bool {
	lead := r.behind(first, possessive, definite)
	joined := r.is(lead, and, with, another) || r.at(lead).text == ","
	if joined && r.is(lead-1, me) {
		return true
	}
	if r.is(lead, with) {
		for i := lead - 1; i >= lead-reach && r.at(i).sentence == r.at(lead).sentence; i-- {
			if r.is(i, speaker, me) {
				return true
			}
		}
	}
	// "And I" may as well open the next clause, so it counts only after a relative.
	return r.is(end, and, another) && r.is(end+1, me) && (!r.is(end+1, speaker) || r.is(end-1, companion, children) || r.boundary(end+2))
}

func (r *reading) addHeads(h *headcount, first, noun, n int) {
	t := r.at(noun)
	lead := r.behind(first, possessive, definite, filler)
	withSpeaker := r.speakerAround(first, noun+1)
	h.speaker = h.speaker || withSpeaker
	h.listed++
	switch {
	case t.is(people) && (r.is(noun-1, others) || t.is(others)):
		h.companions += n
	case t.is(people):
		h.total = n
		h.speakerAdded = withSpeaker && !r.is(lead, with) && r.at(lead).text != "," && !r.is(noun+2, speaker)
	case t.is(adults):
		if r.is(lead, correction) || r.is(lead-1, correction) {
			h.adults = 0
		}
		h.adults += n
	case t.is(children):
		h.children += n
		h.childrenAdded = h.childrenAdded || r.is(lead, and, with, another) && h.children == n && r.near(first, including) < 0
	default:
		h.companions += n
	}
}
