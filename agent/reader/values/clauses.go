package values

import (
	"strings"

	"innkeep/internal/i18n"
)

// Clauses splits a message that says several things ("the second one, and is there parking?") into its parts, as
// typed. A message that says one thing comes back whole.
func Clauses(text string, language i18n.Language) []string {
	r := newReading(text, Context{Language: language})
	var parts []string
	start, said := 0, false
	for i, t := range r.terms {
		cut, resume := r.cutAt(i)
		if cut > 0 && said {
			parts = append(parts, strings.Trim(text[start:cut], ", \t\r\n"))
			start, said = resume, false
		} else if t.from >= start && t.kind != mark && !t.is(and, but) {
			said = true
		}
	}
	switch {
	case len(parts) == 0, len(parts) == 1 && !said:
		return []string{text}
	case said:
		parts = append(parts, strings.Trim(text[start:], ", \t\r\n"))
	}
	return parts
}

// LeadsIntoQuestion reports whether the first part of a message runs into a question with only a comma between.
func LeadsIntoQuestion(text string, language i18n.Language) bool {
	r := newReading(text, Context{Language: language})
	for i, t := range r.terms {
		if cut, _ := r.cutAt(i); cut > 0 {
			return t.text == "," || t.text == "¿" && r.at(i-1).text == "," && !r.is(i+1, and, but)
		}
	}
	return false
}

// cutAt returns where in the text a part ends and the next starts, if the term at i parts two; otherwise zeros.
func (r *reading) cutAt(i int) (cut, resume int) {
	t := r.at(i)
	afterInitial := r.at(i-1).kind == word && len(r.at(i-1).text) == 1
	joins := t.text == "," || t.is(and, but)
	switch {
	case t.text == "¿" || t.text == "¡":
		return t.from, t.from
	case t.text == "." && (afterInitial || r.touches(i) && !r.capitalised(i+1)):
		return 0, 0
	case t.endsSentence() && (!r.touches(i) || !r.at(i+1).endsSentence()):
		return t.to, t.to
	case joins && r.is(r.skip(i+1, correction), question):
		return t.from, t.to
	}
	return 0, 0
}
