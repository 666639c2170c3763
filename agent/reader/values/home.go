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
		for ; ; end++ {
			also := r.homesWithWord(end)
			narrowed := slices.DeleteFunc(slices.Clone(homes), func(id int64) bool { return !slices.Contains(also, id) })
			if len(narrowed) == 0 || end-first == longestSkip {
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

// homesWithWord returns the homes that have the term at i, or what it is a misspelling of, in their name.
func (r *reading) homesWithWord(i int) []int64 {
	t := r.at(i)
	if t.kind != word || t.used || len(t.text) < 3 || t.is(glue...) && !t.is(dwelling) {
		return nil
	}
	if homes := r.Names.byWord[t.text]; homes != nil || !t.unknown() || len(t.text) < shortestMended {
		return homes
	}
	for _, known := range r.Names.homeWords[t.text[0]] {
		if withinEdits(t.text, known, 1) {
			return r.Names.byWord[known]
		}
	}
	return nil
}

func (r *reading) meansHome(first, end int) bool {
	distinctive := slices.ContainsFunc(r.terms[first:end], term.unknown)
	pointed := r.is(first-1, definite, theDay)
	otherwiseRead := true
	for i, t := range r.terms {
		if (i < first || i >= end) && t.isContent() && !t.is(amenity, question, not, insteadOf) {
			otherwiseRead = false
			break
		}
	}
	switch {
	case r.is(first-1, indefinite, possessive) && !r.is(first-1, destination):
		return false
	case r.is(end, option, dwelling) && (pointed || distinctive && r.is(end, dwelling)):
		return !r.is(first, dwelling)
	case !distinctive:
		// "The studio" names a home only in answer to a list, and "the house" is any home.
		return pointed && otherwiseRead && r.Expect == ExpectChoice && (r.at(first).as(dwelling).n > 0 || end-first > 1 || !r.is(first, dwelling) && !r.found.Question && r.is(first-2, pick))
	case r.is(first-1, dwelling), r.is(first-1, of) && r.is(first-2, dwelling, definite, option):
		return true // "el apartamento Ribeira", "la de Ribeira"
	case r.capitalised(first) && !r.boundary(first-1) && !r.lexicon.capitalNouns:
		return true
	}
	return otherwiseRead && (!pointed || !r.found.Question || r.Expect == ExpectChoice && !r.has(question))
}
