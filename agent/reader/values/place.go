package values

import "slices"

// readPlaces reads the city and the homes. Of several cities the last counts, leaving out where the guest comes from.
func (r *reading) readPlaces() {
	settled := false
	for i, t := range r.terms {
		if t.kind != properName || t.used || r.rejected(i, i+1) {
			continue
		}
		lead := r.behind(i, definite)
		region := r.at(i-1).text == "," && r.at(i-2).kind == properName && r.at(i-2).name.city != "" && !r.is(r.behind(i-2, destination, in), not, insteadOf)
		switch {
		case t.name.city == "":
			r.addHomes(t.name.homes)
		case r.is(lead, origin), region && settled: // "Seattle, Washington"
		case r.is(lead, from) && !r.is(lead, of) && settled:
		default:
			r.found.City, settled = t.name.city, true
		}
	}
	if len(r.found.Homes) == 0 && r.Names != nil {
		r.readShortenedHomes()
	}
	if r.found.City == "" && len(r.found.Homes) == 0 {
		r.readUnknownPlace()
	}
}

func (r *reading) addHomes(ids []int64) {
	if len(r.found.Homes) == 0 {
		r.found.Homes = slices.Clone(ids)
		return
	}
	for _, id := range ids {
		if !slices.Contains(r.found.Homes, id) {
			r.found.Homes = append(r.found.Homes, id)
		}
	}
}

const longestPlace = 3 // words

// readUnknownPlace reads a destination where the operator has no home, so that the reply can name it.
func (r *reading) readUnknownPlace() {
	for first := range r.terms {
		if t := r.at(first); !t.unknown() || t.used || r.at(first-1).unknown() {
			continue
		}
		capital := r.capitalised(first)
		end := first + 1
		for end < first+longestPlace && r.at(end).unknown() && r.capitalised(end) == capital {
			end++
		}
		dated := r.found.Dates.Stated() || r.found.Dates.Vague || r.found.Party.Stated()
		closed := r.closesPhrase(end) && !r.is(end, definite, possessive, indefinite, me) || r.is(end, theDay, to, from)
		switch {
		case r.is(first-1, destination, goingTo) && capital && (!r.lexicon.capitalNouns || dated || r.is(first-1, goingTo) || r.is(first-2, dwelling)):
		case closed && r.is(first-1, destination) && (r.is(first-2, dwelling) || dated && r.is(first-1, in) && r.found.Party.Stated()):
		case closed && r.is(first-1, goingTo) && (dated || r.Expect == ExpectPlace):
		case r.Expect == ExpectPlace && len(r.rest()) == end-first && (capital || end-first == len(r.terms) && end-first == 1):
		case first == 0 && capital && r.at(end).text == "," && r.found.Dates.Stated() && len(r.rest()) == end && r.Current == Stay{} && r.found.Party.Stated():
		default:
			continue
		}
		if !r.rejected(first, end) {
			r.found.UnknownPlace = r.typed(first, end)
			r.use(first, end)
			return
		}
	}
}
