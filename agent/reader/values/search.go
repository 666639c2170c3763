package values

// readSearch reads a reference to an earlier search: "the original dates", "from the May 10 list", "the one from before".
func (r *reading) readSearch() {
	search := &r.found.Search
	chooses := r.found.Choice.Stated() || r.has(ordinal, last, cheapest, thatOne, goBack) || r.has(option) && r.has(definite)
	described := r.found.Dates.Stated() || r.found.Dates.Vague || r.namesCity()
	for i, t := range r.terms {
		switch {
		case t.used:
		case t.is(searchNoun, datesNoun):
			if !r.readQualifiedSearch(i, chooses) && t.is(searchNoun) && chooses && described && !r.boundary(i-1) && !r.is(i+1, indefinite, forWord) || t.is(searchNoun) && r.has(goBack) && described {
				search.Stated = true
				r.use(i, i+1)
			}
		case t.is(shownBefore) && chooses && search.Order == 0:
			search.Stated, search.Order = true, t.as(shownBefore).n
			search.Previous = search.Order == 0 && !described
			r.use(i, i+1)
		case t.is(goBack) && described && (r.found.Choice.Stated() || r.has(option)):
			search.Stated = true
		}
	}
	if back := r.first(goBack); search.Stated && back >= 0 {
		r.use(back, back+1)
	}
}

// readQualifiedSearch reads the word beside the noun at i that says which search is meant, if there is one.
func (r *reading) readQualifiedSearch(noun int, chooses bool) bool {
	for _, i := range [...]int{noun - 1, noun + 1, noun + 2, noun - 2} {
		first, end := min(i, noun), max(i, noun)+1
		t := r.at(i)
		if t.used || end-first > 2 && !r.is(first+1, filler, of, speaker, searchNoun) && r.at(first+1).kind != properName {
			continue
		}
		// "Do you have earlier dates?" asks for new ones.
		pointed := r.is(first-1, definite, possessive, theDay, this, from, of) || chooses && !r.found.Question
		ref := SearchRef{Stated: true}
		switch {
		case t.is(original):
			ref.Order = 1
		case t.is(ordinal) && i < noun && end-first == 2 && (r.is(noun, searchNoun) || t.kind == word) && !r.is(noun, option), t.is(ordinal) && i == noun-2 && r.at(noun-1).kind == properName && r.is(noun, searchNoun) && !r.is(noun, option):
			ref.Order = t.as(ordinal).n
		case t.is(previous) && pointed && (!t.is(doubtful) || chooses), t.is(last) && i < noun && !r.is(noun, option):
			ref.Previous = true
		default:
			continue
		}
		if !r.rejected(first, end) {
			r.found.Search = ref
		}
		r.use(i, i+1)
		r.use(noun, noun+1)
		return true
	}
	return false
}

func (r *reading) namesCity() bool {
	for _, t := range r.terms {
		if t.kind == properName && t.name.city != "" {
			return true
		}
	}
	return false
}

func (r *reading) first(c class) int {
	for i, t := range r.terms {
		if t.is(c) {
			return i
		}
	}
	return -1
}
