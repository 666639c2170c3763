package values

import "slices"

// reach is how many terms away a word can still bear on a value.
const reach = 14

// near returns the index of the term of a class that is closest to i in its sentence, or -1.
func (r *reading) near(i int, classes ...class) int {
	for distance := 1; distance <= reach; distance++ {
		for _, j := range [...]int{i - distance, i + distance} {
			if r.is(j, classes...) && r.at(j).sentence == r.at(i).sentence {
				return j
			}
		}
	}
	return -1
}

func (r *reading) nearby(i int, classes ...class) bool { return r.near(i, classes...) >= 0 }

// clause returns the terms of the clause at i, as far as they are within reach.
func (r *reading) clause(i int) []term {
	first, end := i, i
	for first > max(i-reach, 0) && r.at(first-1).clause == r.at(i).clause {
		first--
	}
	for end < min(i+reach, len(r.terms)) && r.at(end).clause == r.at(i).clause {
		end++
	}
	return r.terms[first:end]
}

// clauseHasUnknown reports whether the clause at i speaks of something that the grammar does not know.
func (r *reading) clauseHasUnknown(i int) bool {
	return slices.ContainsFunc(r.clause(i), func(t term) bool { return t.unknown() && !t.used })
}

func (r *reading) countInClause(i int, classes ...class) int {
	n := 0
	for _, t := range r.clause(i) {
		if t.is(classes...) {
			n++
		}
	}
	return n
}

// has reports whether any term of the message is in one of the classes.
func (r *reading) has(classes ...class) bool {
	return slices.ContainsFunc(r.terms, func(t term) bool { return t.is(classes...) })
}
