package values

import "strings"

const longestPersonName = 6 // terms

// readPersonName reads the guest's name: after "my name is", or where a name is expected or comes with an address.
func (r *reading) readPersonName() {
	expected := r.Expect == ExpectName
	likely := expected || r.found.Email != "" || r.found.Phone != ""
	var first, end, best int
	for i := 0; i < len(r.terms); i++ {
		lead := r.behind(i, filler)
		if r.at(i-1).text == ":" {
			lead = i - 2
		}
		announced := r.is(i-1, myNameIs) || r.is(lead, myNameIs)
		if !announced && !likely && !r.is(i-1, iAm) {
			continue
		}
		stop := r.personNameEnd(i, announced || expected)
		if stop == i {
			continue
		}
		if score := r.personNameScore(i, stop, announced, likely); score > best {
			first, end, best = i, stop, score
		}
		i = stop - 1
	}
	if best > 0 {
		r.found.Name = strings.Join(strings.Fields(r.typed(first, end)), " ")
		r.use(first, end)
		if lead := r.near(first, myNameIs); lead >= 0 {
			r.use(lead, lead+1)
		}
	}
}

// personNameEnd returns the end of the words from first on that can be a name, or first. Where a name is due, one that
// is also a month or a city is let in: "June Porto".
func (r *reading) personNameEnd(first int, due bool) int {
	end, strange, capital := first, false, r.capitalised(first)
	for i := first; i < first+longestPersonName; i++ {
		t := r.at(i)
		initial := t.kind == word && len(t.text) == 1 && r.capitalised(i) && i > first && (r.at(i+1).text == "." || r.at(i+1).from == t.to+1 && r.at(i+1).unknown() && r.capitalised(i+1))
		switch {
		case t.used:
		case t.unknown() && (!capital || r.capitalised(i) || r.boundary(i+1) && i == first+1 || r.at(i+1).kind == email && i == first+1):
			end, strange = i+1, true
			continue
		case t.is(namePart) && (i > first || capital && r.capitalised(i+1) && !t.is(of, definite)), initial, t.text == "." && len(r.at(i-1).text) == 1 && i > first && r.at(i-1).kind == word:
			continue
		case (due || strange) && r.capitalised(i) && (t.kind == properName && t.name.city != "" || t.kind == word && r.doublesAsName(i)):
			end = i + 1
			continue
		}
		break
	}
	if !strange && !(r.is(first-1, myNameIs) && end > first) {
		return first
	}
	return end
}

// doublesAsName reports whether a known word could be part of a name, as "May", "Domingo" and "Young" can.
func (r *reading) doublesAsName(i int) bool {
	t := r.at(i)
	return !strings.Contains(t.text, " ") && !t.is(glue...) && !t.is(myNameIs, question, no, not) && r.at(i+1).kind != figure
}

// personNameScore says how surely terms[first:end] are a name; 0 is not at all.
func (r *reading) personNameScore(first, end int, announced, likely bool) int {
	several := end-first > 1
	capitals := r.capitalised(first) && r.capitalised(end-1)
	introduced := r.is(first-1, iAm)
	apart := func(i int) bool { return r.at(i).kind != word || r.at(i).endsClause() }
	alone := (apart(first-1) || introduced || r.is(first-1, filler, forWord) && apart(first-2)) && (apart(end) || r.is(end, filler, with, possessive, atTime) && several)
	switch {
	case announced:
		return 5
	case capitals && several && (introduced || likely && (alone || !r.lexicon.capitalNouns)):
		return 4
	case r.found.Question && r.found.Email == "":
		return 0
	case several && alone && (r.Expect == ExpectName || likely && introduced):
		return 3
	case alone && r.Expect == ExpectName && (capitals || r.found.Email != "" || introduced):
		return 2
	}
	return 0
}
