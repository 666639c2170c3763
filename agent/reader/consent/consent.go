// Package consent decides whether a message is a plain yes or a plain no to the question just asked.
//
// It is strict, because a yes commits the guest. Every word must be known agreement or courtesy, so a new value, a
// condition, a question or a word it has never met makes the message neither. The words are in words/<language>.txt.
package consent

import (
	"slices"
	"strings"

	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

// An Answer is what a message says to a yes-or-no question.
type Answer int

// The answers. Neither leaves the message to a reader.
const (
	Neither Answer = iota
	Yes
	No
)

func (a Answer) String() string { return [...]string{"neither", "yes", "no"}[a] }

// An Act is what the guest was asked to agree to. Naming it is agreement ("yes, cancel it"); naming another is not.
type Act string

// The acts. Any stands for a question that has no verb of its own. Each of the others is a section of a language's file,
// and all but Report are spelt as the kind of request that they agree to.
const (
	Any    Act = ""
	Book   Act = "book"
	Change Act = "change"
	Cancel Act = "cancel"
	Visit  Act = "visit" // book or move one; calling it off is Cancel
	Report Act = "report"
)

var acts = []Act{Book, Change, Cancel, Visit, Report}

// longestAnswer, in bytes, is far beyond any plain answer.
const longestAnswer = 300

// Read says whether text, as a whole, agrees to act or refuses it. The conversation's language is tried first, so
// that its meaning of a word wins, but a guest may answer in any other.
func Read(text string, language i18n.Language, act Act) Answer {
	text, ok := spellSigns(text)
	if !ok || len(text) > longestAnswer || strings.ContainsAny(text, "?¿？") {
		return Neither
	}
	clauses := phrase.Clauses(text)
	for _, candidate := range append([]i18n.Language{language}, i18n.Languages...) {
		if words, ok := vocabularies()[candidate]; ok {
			if t, known := words.tally(clauses, act); known {
				return t.answer()
			}
		}
	}
	return Neither
}

// Opening says how the first clause of text answers. That is never consent, since the rest may take it back, but it
// tells a refusal with its reason ("no, it's too far for us") from other talk.
func Opening(text string, language i18n.Language) Answer {
	if end := strings.IndexAny(text, ",.;:!\n–—"); end >= 0 {
		text = text[:end]
	}
	answer := Read(text, language, Any)
	if answer == Neither && vocabularies()[language].opensWithNo(phrase.Words(text)) {
		return No
	}
	return answer
}

// LeansToNo reports whether text has a no or a negation, and no yes or doubt, whatever its other words. That is enough
// to let an offer go, which commits the guest to nothing.
func LeansToNo(text string, language i18n.Language) bool {
	labels := vocabularies()[language].labelsAmong(phrase.Words(text))
	return len(text) <= longestAnswer && !slices.Contains(labels, yes) && !slices.Contains(labels, doubt) &&
		(slices.Contains(labels, no) || slices.Contains(labels, negation))
}

// A tally is what the clauses of a message have said so far.
type tally struct{ agrees, refuses, doubts bool }

func (t tally) answer() Answer {
	switch {
	case t.doubts || t.agrees == t.refuses:
		return Neither
	case t.agrees:
		return Yes
	default:
		return No
	}
}

// tally reads every clause, and reports false if one has a word that v does not know.
func (v vocabulary) tally(clauses [][]string, act Act) (tally, bool) {
	var total tally
	for _, clause := range clauses {
		labels, known := v.label(clause, act)
		if !known {
			return tally{}, false
		}
		total.add(labels, act)
	}
	return total, true
}

// add counts one clause. A negation turns the approval beside it ("not good", "ça marche pas") into a refusal.
func (t *tally) add(labels []string, act Act) {
	var approves, negated bool
	for _, label := range labels {
		switch label {
		case courtesy:
		case yes:
			t.agrees = true
		case approval, string(act):
			approves = true
		case no:
			t.refuses = true
		case negation:
			negated = true
		case keep:
			if act == Cancel || act == Change {
				t.refuses = true
			} else {
				t.doubts = true
			}
		default: // a doubt
			t.doubts = true
		}
	}
	t.agrees = t.agrees || approves && !negated
	t.refuses = t.refuses || negated
}
