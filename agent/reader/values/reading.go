package values

// A reading is one message on its way through the rules. Each rule marks the terms that it reads as used, and later
// rules pass over them, so "2" in "May 10, 2 adults" is never a day.
//
// Rules speak of terms by index. One that was not found is -1, and [reading.at] takes any: beyond either end of the
// message stands an edge, which is in no class. Asking whether a value is [reading.rejected] also marks the word that
// rejects it.
type reading struct {
	Context
	text    string
	lexicon *lexicon
	terms   []term
	found   Values
	rooms   int  // how many were asked for, which multiplies "two adults in each"
	pronoun bool // "that one", "it": the message points at whichever option is being talked about
}

// at returns the term at i, or an edge.
func (r *reading) at(i int) *term {
	if i < 0 || i >= len(r.terms) {
		return &beyond
	}
	return &r.terms[i]
}

// beyond is the edge. All readings share it, so nothing may write through [reading.at].
var beyond term

func (r *reading) is(i int, classes ...class) bool { return r.at(i).is(classes...) }

// free reports whether the term at i is in one of the classes and still unread.
func (r *reading) free(i int, classes ...class) bool { return !r.at(i).used && r.is(i, classes...) }

// use marks terms[from:to] as read.
func (r *reading) use(from, to int) {
	for i := max(from, 0); i < min(to, len(r.terms)); i++ {
		r.terms[i].used = true
	}
}

// longestSkip bounds every walk over small words, which keeps reading linear in the message's length.
const longestSkip = 4

// skip returns the first index from i on whose term is in none of the classes.
func (r *reading) skip(i int, classes ...class) int {
	for end := i + longestSkip; i < end && r.is(i, classes...); {
		i++
	}
	return i
}

// behind returns the last index before i whose term is in none of the classes.
func (r *reading) behind(i int, classes ...class) int {
	i--
	for end := i - longestSkip; i > end && r.is(i, classes...); {
		i--
	}
	return i
}

// leader returns the index of the word of a class that leads up to i across articles and the like, or -1. One word may
// be both: "jusqu'au" is "until" and "the".
func (r *reading) leader(i int, wanted ...class) int {
	for j := i - 1; j >= i-longestSkip; j-- {
		if r.is(j, wanted...) {
			return j
		}
		if !r.is(j, definite, theDay, onDay, nightOf) {
			break
		}
	}
	return -1
}

func (r *reading) ledBy(i int, wanted ...class) bool { return r.leader(i, wanted...) >= 0 }

// pastComma returns i, or the index after it if a comma stands there.
func (r *reading) pastComma(i int) int {
	if r.at(i).text == "," {
		return i + 1
	}
	return i
}

// boundary reports whether a clause starts or ends at i.
func (r *reading) boundary(i int) bool { return r.at(i).kind == edge || r.at(i).endsClause() }

// closesPhrase reports whether the term at i cannot be a thing counted by a number before it.
func (r *reading) closesPhrase(i int) bool {
	t := r.at(i)
	return t.kind != word || t.used || t.is(glue...) && !t.is(option, dwelling) || t.is(not, insteadOf, arrival, departure, question)
}

// value returns the number that the term at i has in the first of the classes that it is in.
func (r *reading) value(i int, classes ...class) int { return r.at(i).value(classes...) }

// inFigures reports whether the term at i is written in digits.
func (r *reading) inFigures(i int) bool { return r.at(i).kind == figure }

// touches reports whether no space parts the term at i from the next.
func (r *reading) touches(i int) bool { return r.at(i).to == r.at(i+1).from }

// useOne marks the term at i as read, if there is one.
func (r *reading) useOne(i int) { r.use(i, i+1) }

// count returns the unread number at i, with "a" as 1.
func (r *reading) count(i int) (int, bool) {
	switch {
	case r.free(i, number) && !r.is(i, ordinal):
		return r.value(i, number), true
	case r.free(i, indefinite):
		return 1, true
	}
	return 0, false
}

// typed returns terms[from:to] as the guest typed them.
func (r *reading) typed(from, to int) string { return r.text[r.at(from).from:r.at(to-1).to] }

func (r *reading) capitalised(i int) bool { return r.at(i).capitalised(r.text) }
