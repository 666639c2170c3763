package values

import "slices"

// readPlaces reads the city and the homes. Of several cities the last counts.
func (r *reading) readPlaces() {
	for i, t := range r.terms {
		switch {
		case t.kind != properName || t.used || r.rejected(i, i+1):
		case t.isHome():
			r.addHomes(t.name.homes)
		case r.isDestination(i):
			r.found.City = t.name.city
			r.passOverRegion(i + 1)
		}
	}
	if len(r.found.Homes) == 0 && r.Names != nil {
		r.readShortenedHomes()
	}
	if r.found.City == "" && len(r.found.Homes) == 0 {
		r.readAnywhere()
	}
	if r.found.City == "" && len(r.found.Homes) == 0 && !r.found.Anywhere {
		r.readUnknownPlace()
	}
}

// readAnywhere tells "anywhere is fine" from "is there anywhere to eat?" and "anywhere in Madrid".
func (r *reading) readAnywhere() {
	for i := range r.terms {
		asked := r.Expect == ExpectPlace && r.free(i, anywhere, noPreference)
		offered := r.free(i, anywhere) && !r.found.Question
		if (asked || offered) && !r.clauseHasUnknown(i) && !r.has(amenity) {
			r.found.Anywhere = true
			r.useOne(i)
		}
	}
}

// isDestination tells where the guest is going from where they come from, and from the region in "Seattle, Washington".
func (r *reading) isDestination(i int) bool {
	if r.ledBy(i, origin) {
		return false
	}
	region := r.at(i-1).text == "," && r.at(i-2).isCity()
	leaving := r.is(i-1, from) && !r.is(i-1, of)
	return r.found.City == "" || !region && !leaving
}

// passOverRegion reads what may follow a city's name at i: ", Portugal", ", NSW", "City".
func (r *reading) passOverRegion(i int) {
	first := r.pastComma(i)
	end := first
	for end < first+2 && r.at(end).kind == word && r.capitalised(end) && (r.at(end).unknown() || r.is(end, ordinary)) {
		end++
	}
	if r.closesPhrase(end) && len(r.homesWithWord(first)) == 0 {
		r.use(first, end)
	}
}

func (r *reading) addHomes(ids []int64) {
	const most = 50 // more than anyone would choose among
	for _, id := range ids {
		if len(r.found.Homes) < most && !slices.Contains(r.found.Homes, id) {
			r.found.Homes = append(r.found.Homes, id)
		}
	}
}

// readUnknownPlace reads a destination where the operator has no home, so that the reply can name it.
func (r *reading) readUnknownPlace() {
	const longestPlace = 3 // words
	unread := len(r.rest())
	for first, t := range r.terms {
		if !t.unknown() || t.used || r.at(first-1).unknown() {
			continue
		}
		end := first + 1
		for end < first+longestPlace && r.at(end).unknown() && r.capitalised(end) == r.capitalised(first) {
			end++
		}
		if r.meansPlace(first, end, unread == end-first) && !r.rejected(first, end) {
			r.found.UnknownPlace = r.typed(first, end)
			r.use(first, end)
			return
		}
	}
}

// meansPlace reports whether unknown words are a destination. They are allLeft if the rest of the message has been read.
func (r *reading) meansPlace(first, end int, allLeft bool) bool {
	dated, counted := r.found.Dates.Stated() || r.found.Dates.Vague, r.found.Party.Stated()
	homeIn := r.is(first-2, dwelling) && r.is(first-1, in)
	if r.is(end, dwelling) || r.is(first-1, definite) && !r.is(first-1, destination) {
		return false // somebody else's house or hotel
	}
	if r.capitalised(first) {
		if r.is(first-1, destination) {
			return !r.lexicon.capitalNouns || dated || homeIn
		}
		opensTrip := first == 0 && r.at(end).text == "," && dated && counted && r.Current == Stay{}
		return r.is(first-1, goingTo) || allLeft && (r.Expect == ExpectPlace || opensTrip)
	}
	// Without a capital it may be a verb, which an object would follow: "going to need a cot".
	closed := r.closesPhrase(end) && !r.is(end, definite, possessive, indefinite, me) || r.is(end, theDay, to, from)
	switch {
	case !closed:
		return false
	case r.is(first-1, goingTo):
		return dated || r.Expect == ExpectPlace
	}
	return homeIn || r.is(first-1, in) && dated && counted || r.Expect == ExpectPlace && len(r.terms) == 1
}
