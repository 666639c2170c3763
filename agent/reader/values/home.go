package values

import "slices"

// readShortenedHomes reads a home named by part of its name: "ribeira", "the castle one". Names are made of everyday
// words, so "where is the market?" must not name the Market Loft: the words around have to show that a home is meant.
func (r *reading) readShortenedHomes() {
	for first := 0; first < min(len(r.terms), mendedTokens); first++ {
		homes := r.homesWithWord(first)
		if len(homes) == 0 {
			continue
		}
		end := first + 1
		for ; end-first < longestSkip; end++ {
			narrowed := common(homes, r.homesWithWord(end))
			if len(narrowed) == 0 {
				break
			}
			homes = narrowed
		}
		if r.meansHome(first, end) && !r.rejected(first, end) {
			r.addHomes(homes)
			r.use(first, end)
		}
		first = end - 1
	}
}

// common returns the ids that two sorted lists share.
func common(a, b []int64) []int64 {
	var both []int64
	for _, id := range b {
		if _, has := slices.BinarySearch(a, id); has {
			both = append(both, id)
		}
	}
	return both
}

// homesWithWord returns the homes that have the term at i, or what it is a misspelling of, in their name.
func (r *reading) homesWithWord(i int) []int64 {
	t := r.at(i)
	if t.kind != word || t.used || len(t.text) < 3 || t.is(glue...) && !t.is(dwelling) {
		return nil
	}
	if homes := r.Names.byWord[t.text]; homes != nil || !t.unknown() || len(t.text) < shortestFreelyMended {
		return homes
	}
	for _, known := range r.Names.homeWords[t.text[0]] {
		if withinEdits(t.text, known, 1) {
			return r.Names.byWord[known]
		}
	}
	return nil
}

// meansHome reports whether terms[first:end], which are in a home's name, are used as its name.
func (r *reading) meansHome(first, end int) bool {
	distinctive := slices.ContainsFunc(r.terms[first:end], term.unknown)
	pointed := r.is(first-1, definite, theDay)
	switch {
	case r.is(first-1, indefinite, possessive) && !r.is(first-1, destination):
		return false
	case r.at(end).unknown() && r.capitalised(first) && r.capitalised(end): // another name
		return false
	case r.is(end, option, dwelling) && (pointed || distinctive && r.is(end, dwelling)):
		return !r.is(first, dwelling) // "the castle one"
	case !distinctive:
		return pointed && r.Expect == ExpectChoice && r.singlesOut(first, end) && r.saysNothingBut(first, end)
	case r.is(first-1, dwelling), r.is(first-1, of) && r.is(first-2, dwelling, definite, option):
		return true // "el apartamento Ribeira", "la de Ribeira"
	case r.capitalised(first) && !r.boundary(first-1) && !r.lexicon.capitalNouns:
		return true
	}
	asksAboutIt := pointed && r.found.Question && (r.Expect != ExpectChoice || r.has(question))
	return !asksAboutIt && r.saysNothingBut(first, end)
}

// singlesOut reports whether everyday words can tell one option from the others, as "studio" can and "house" cannot.
func (r *reading) singlesOut(first, end int) bool {
	if r.is(first, dwelling) {
		return r.value(first, dwelling) > 0
	}
	return end-first > 1 || !r.found.Question && r.is(first-2, pick)
}

// saysNothingBut reports whether terms[first:end] are all that is left to read, apart from asking for an amenity.
func (r *reading) saysNothingBut(first, end int) bool {
	says := func(t term) bool { return t.isContent() && !t.is(amenity, question, not, insteadOf) }
	return !slices.ContainsFunc(r.terms[:first], says) && !slices.ContainsFunc(r.terms[end:], says)
}
