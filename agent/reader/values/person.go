package values

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

const longestPersonName = 6 // terms

// How surely some words are the guest's name.
const (
	noName = iota
	nameByQuestion
	nameByShape
	nameByCapitals
	nameAnnounced
)

// readPersonName reads the guest's name: after "my name is", or where a name is expected or comes with an address.
func (r *reading) readPersonName() {
	var first, end, best int
	for i := 0; i < len(r.terms); i++ {
		announcer := r.nameAnnouncer(i)
		if announcer < 0 && !r.nameIsLikely() && !r.is(i-1, iAm) || r.is(i, title) {
			continue
		}
		stop := r.personNameEnd(i, announcer >= 0 || r.Expect == ExpectName)
		if stop == i {
			continue
		}
		certainty := nameAnnounced
		if announcer < 0 {
			certainty = r.nameCertainty(i, stop)
		}
		if certainty > best {
			first, end, best = i, stop, certainty
		}
		i = stop - 1
	}
	if best != noName {
		r.found.Name = r.asName(r.typed(first, end))
		r.useOne(r.nameAnnouncer(first))
		r.use(r.behind(first, title)+1, end)
		r.readSurname(end)
	}
}

// readSurname completes a name of one word that ends at i, as in "first name Ana, surname Silva".
func (r *reading) readSurname(i int) {
	announcer := r.skip(r.pastComma(i), and)
	first := announcer + 1
	if r.at(first).text == ":" {
		first++
	}
	if end := r.personNameEnd(first, true); r.free(announcer, myNameIs) && end > first && !strings.Contains(r.found.Name, " ") {
		r.found.Name += " " + r.asName(r.typed(first, end))
		r.use(announcer, end)
	}
}

// asName gives capitals to a name that was typed with none, except to a "de" or "van" inside it.
func (r *reading) asName(typed string) string {
	words := strings.Fields(typed)
	if typed != strings.ToLower(typed) {
		return strings.Join(words, " ")
	}
	for i, word := range words {
		if i == 0 || i == len(words)-1 || !r.isNamePart(word) {
			words[i] = cases.Title(language.Und).String(word)
		}
	}
	return strings.Join(words, " ")
}

// isNamePart reports whether a typed word is a "de" or "van". A quotation mark by itself has no token.
func (r *reading) isNamePart(typed string) bool {
	tokens := tokenize(typed)
	return len(tokens) > 0 && r.lexicon.alone(tokens[0]).is(namePart)
}

func (r *reading) nameIsLikely() bool {
	return r.Expect == ExpectName || r.found.Email != "" || r.found.Phone != ""
}

// nameAnnouncer returns the index of a "my name is" that leads up to i, or -1.
func (r *reading) nameAnnouncer(i int) int {
	lead := r.behind(i, title)
	if r.at(lead).text == ":" || r.is(lead, iAm) && !r.is(lead, myNameIs) {
		lead--
	}
	if !r.is(lead, myNameIs) {
		return -1
	}
	return lead
}

// personNameEnd returns the end of the words from first on that can be a name, or first. Where a name is due, even
// known words are let in if they have capitals: "June Porto".
func (r *reading) personNameEnd(first int, due bool) int {
	end, strange := first, false
	for i, fits := first, true; fits && i < first+longestPersonName && !r.at(i).used; i++ {
		switch {
		case r.at(i).unknown() && r.keepsCase(first, i):
			end, strange = i+1, true
		case r.joinsName(first, i):
		case (due || strange) && r.doublesAsName(first, i):
			end = i + 1
		default:
			fits = false
		}
	}
	if !strange && (!due || end-first < 2) && r.nameAnnouncer(first) < 0 {
		return first
	}
	return end
}

// keepsCase reports whether the word at i is typed as the name's first word is. "Ana silva" is one name, but in "use
// Ana Silva" and "Ana Silva speaking" the small word is no part of it.
func (r *reading) keepsCase(first, i int) bool {
	if r.capitalised(i) == r.capitalised(first) {
		return r.capitalised(i) || !r.at(i+1).unknown() || !r.capitalised(i+1)
	}
	return i == first+1 && !r.capitalised(i) && r.at(i+1).kind != word
}

// joinsName reports whether the term at i can stand inside a name but not end it: "van", an initial or its dot.
func (r *reading) joinsName(first, i int) bool {
	isInitial := func(i int) bool { return r.at(i).kind == word && len(r.at(i).text) == 1 && r.capitalised(i) }
	switch {
	case r.is(i, namePart):
		return i > first || r.capitalised(i) && r.capitalised(i+1) && !r.is(i, of, definite)
	case isInitial(i):
		return r.at(i+1).text == "." || i > first && r.capitalised(i+1)
	}
	return r.at(i).text == "." && i > first && isInitial(i-1)
}

// doublesAsName reports whether a known word is typed as part of a name, as "May", "Domingo" and "Young" can be.
func (r *reading) doublesAsName(first, i int) bool {
	t := r.at(i)
	if !r.capitalised(i) || r.inFigures(i+1) || t.kind != word {
		return t.isCity() && r.capitalised(i)
	}
	if len(t.text) < 3 || strings.Contains(t.text, " ") || t.is(myNameIs, question, no, not) {
		return false
	}
	// A small word has a capital by right at the start of a sentence, and after a name it starts the next thing.
	return !t.is(glue...) || i == first && r.is(i-1, iAm, myNameIs, title) && r.capitalised(i+1)
}

// nameCertainty says how surely terms[first:end] are a name, though nothing announces one.
func (r *reading) nameCertainty(first, end int) int {
	several := end-first > 1
	capitals := r.capitalised(first) && r.capitalised(end-1)
	introduced := r.is(first-1, iAm, title)
	apart := func(i int) bool { return r.at(i).kind != word || r.at(i).endsClause() }
	opens := apart(first-1) || introduced || r.is(first-1, filler, forWord) && apart(first-2)
	alone := opens && (apart(end) || several && r.is(end, filler, with, possessive, atTime))
	switch {
	case capitals && several && (introduced || r.nameIsLikely() && (alone || !r.lexicon.capitalNouns)):
		return nameByCapitals
	case !alone, r.found.Question && r.found.Email == "":
		return noName
	case several && (r.Expect == ExpectName || r.nameIsLikely() && introduced):
		return nameByShape
	case r.Expect == ExpectName && (capitals || introduced || r.found.Email != ""):
		return nameByQuestion
	}
	return noName
}
