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
	uncounted     bool // "with my friends"
	phrases       int  // how many were counted
	first, end    int  // where the first of them stands
}

func (h headcount) listed() int { return h.adults + h.children + h.companions }

// countHeads reads each noun for people with its number. It runs before the dates, and readParty after them.
func (r *reading) countHeads() headcount {
	var h headcount
	r.passOverAges()
	for noun := range r.terms {
		if !r.free(noun, people, adults, children, companion) {
			continue
		}
		first, n := r.headsAt(noun)
		end := noun + 1
		switch by := r.changeAround(first, noun); {
		case r.rejected(first, end), r.unwanted(first) && !r.is(first, number):
		case n == 0:
			listed := r.is(first-1, with, and) || r.is(end, and)
			h.uncounted = h.uncounted || listed && r.is(noun, plural) && r.is(noun, companion, children)
			continue
		case by != 0 && !r.speakerAround(first, end):
			h.change += by * n
			end = r.skip(end, more)
		default:
			r.addHeads(&h, first, noun, n)
		}
		r.use(first, end)
	}
	return h
}

func (r *reading) addHeads(h *headcount, first, noun, n int) {
	h.phrases++
	if h.phrases == 1 {
		h.first, h.end = first, noun+1
	}
	lead := r.behind(first, possessive, definite, filler)
	withSpeaker := r.speakerAround(first, noun+1)
	h.speaker = h.speaker || withSpeaker
	switch {
	case r.is(noun, people) && !r.is(noun-1, others) && !r.is(noun, others):
		h.total = n
		h.speakerAdded = withSpeaker && (r.is(lead, and, another) || r.is(noun+1, and, another))
	case r.is(noun, adults) && (r.is(lead, correction) || r.is(lead-1, correction)):
		h.adults = n
	case r.is(noun, adults):
		h.adults += n
	case r.is(noun, children):
		h.childrenAdded = h.childrenAdded || h.children == 0 && r.is(lead, and, with, another) && !r.nearby(first, including)
		h.children += n
	default:
		h.companions += n
	}
}

// speakerAround reports whether the speaker is listed next to terms[first:end]: "me and my wife", "the kids and I".
func (r *reading) speakerAround(first, end int) bool {
	lead := r.behind(first, possessive, definite, forWord)
	if (r.is(lead, and, with, another) || r.at(lead).text == ",") && r.is(lead-1, me) {
		return true
	}
	for i := lead - 1; r.is(lead, with) && i >= lead-reach && r.at(i).sentence == r.at(lead).sentence; i-- {
		if r.is(i, speaker, me) {
			return true
		}
	}
	// "And I" may as well open the next clause, so it counts only after a relative or at the end.
	inList := !r.is(end+1, speaker) || r.is(end-1, companion, children) || r.boundary(end+2)
	return r.is(end, and, another) && r.is(end+1, me) && inList
}
