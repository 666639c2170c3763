package values

import "slices"

// readSearch reads a reference to an earlier search: "the original dates", "from the May 10 list", "the one from before".
func (r *reading) readSearch() {
	chooses := r.found.Choice.Stated() || r.pronoun || r.has(goBack) || slices.ContainsFunc(r.terms, term.isHome)
	described := r.found.Dates.Stated() || r.found.Dates.Vague || slices.ContainsFunc(r.terms, term.isCity)
	for i := range r.terms {
		if r.found.Search.Order > 0 || !r.free(i, searchNoun, datesNoun, shown, shownBefore, goBack) {
			continue
		}
		switch qualifier := r.searchQualifier(i, chooses); {
		case qualifier >= 0 && r.rejected(min(i, qualifier), max(i, qualifier)+1):
		case qualifier >= 0:
			r.pointBack(r.searchOrder(qualifier), described)
			r.useOne(qualifier)
		case !chooses:
			continue
		case r.is(i, shownBefore):
			r.pointBack(r.value(i, shownBefore), described)
		case described && r.listsOptions(i):
			r.found.Search.Stated = true
		default:
			continue
		}
		r.useOne(i)
	}
}

// pointBack records a search by its order, or with 0 the one before the present. Dates or a city say it better.
func (r *reading) pointBack(order int, described bool) {
	r.found.Search = SearchRef{Stated: true, Order: order, Previous: order == 0 && !described}
}

func (r *reading) searchOrder(qualifier int) int {
	if r.is(qualifier, original) {
		return 1
	}
	if r.is(qualifier, previous) && (!r.is(qualifier, ordinal) || !r.qualifiesSearch(qualifier)) {
		return 0
	}
	return r.value(qualifier, ordinal)
}

// listsOptions reports whether the word at i speaks of a list that was shown. "Search" may as well ask for a new one.
func (r *reading) listsOptions(i int) bool {
	switch {
	case r.is(i, goBack):
		return r.found.Choice.Stated() || r.has(option, searchNoun)
	case r.is(i, searchNoun):
		return !r.boundary(i-1) && !r.is(i+1, indefinite) && (r.found.Choice.Stated() || r.has(goBack))
	}
	return r.is(i, shown) && r.found.Choice.Stated()
}

// qualifiesSearch reports whether the ordinal at i counts searches: "the first search", "the first Lisbon list".
func (r *reading) qualifiesSearch(i int) bool {
	noun := i + 1
	if r.at(noun).isCity() {
		noun++
	}
	return !r.is(noun, option) && (r.is(noun, searchNoun) || r.is(noun, datesNoun) && !r.inFigures(i))
}

// searchQualifier returns the index of the word that says which search the word at i speaks of, or -1. It stands next
// to a noun, and may stand further from one when the guest is choosing: "the dates that we had at first".
func (r *reading) searchQualifier(i int, chooses bool) int {
	for _, j := range [...]int{i - 1, i + 1, i + 2, i - 2, i + 3, i + 4} {
		beside := abs(j-i) == 1 && r.is(i, searchNoun, datesNoun)
		if r.at(j).used || r.at(j).clause != r.at(i).clause || !beside && !chooses || r.is(i, goBack, shownBefore) {
			continue
		}
		// "Do you have earlier dates?" and "the other options" ask for new ones.
		pointed := r.is(min(i, j)-1, definite, possessive, theDay, this, from, of) || chooses && !r.found.Question
		switch {
		case r.is(j, original), r.is(j, ordinal, last) && j < i && r.qualifiesSearch(j), r.value(j, ordinal) == 1 && chooses && !r.is(j, previous):
			return j
		case r.is(j, previous) && pointed && (!r.is(j, doubtful) || beside && r.found.Choice.Stated()):
			return j
		}
	}
	return -1
}
