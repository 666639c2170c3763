package fault

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"innkeep/internal/i18n"
)

// mostWords bounds the work that one text can cause.
const mostWords = 200

var (
	contraction = regexp.MustCompile(`n['’]t\b`)
	clauseEnd   = regexp.MustCompile(`[.,;!?\n]+`)
)

// A clause lists the concepts of a few words, in the order they were said.
type clause []string

// A scan is a text as one language reads it.
type scan struct {
	clauses []clause
	unknown []string // the words that no phrase covers
	known   int      // how many words some phrase covers
}

// split folds text into words. Characters in keep count as letters.
func split(text, keep string) []string {
	text = contraction.ReplaceAllString(i18n.Fold(text), "nt")
	return strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(keep, r)
	})
}

// scanBest reads text in whichever language knows most of its words, and in likely on a tie.
// Reading in all languages at once would take the French "four" or "lit" for an oven or a bed.
func scanBest(text string, likely i18n.Language, fits func(pattern, word string) bool) scan {
	var parts [][]string
	room := mostWords
	for _, part := range clauseEnd.Split(text, mostWords) {
		words := split(part, "")
		words = words[:min(len(words), room)]
		parts, room = append(parts, words), room-len(words)
	}
	best := lexicons[likely].scan(parts, fits)
	for _, lang := range i18n.Languages {
		if lang == likely {
			continue
		}
		if other := lexicons[lang].scan(parts, fits); other.known > best.known {
			best = other
		}
	}
	return best
}

func (lex lexicon) scan(parts [][]string, fits func(pattern, word string) bool) scan {
	var s scan
	for _, words := range parts {
		var current clause
		for len(words) > 0 {
			concepts, length := lex.longest(words, fits)
			switch {
			case length == 0:
				s.unknown = append(s.unknown, words[0])
			case slices.Contains(concepts, "and"):
				s.clauses, current = append(s.clauses, current), nil
			default:
				current = append(current, concepts...)
			}
			s.known += length
			words = words[max(length, 1):]
		}
		s.clauses = append(s.clauses, current)
	}
	return s
}

// longest returns the concepts of the longest phrases that words start with. There can be
// several: "Schlafzimmerfenster" is a room and a window.
func (lex lexicon) longest(words []string, fits func(pattern, word string) bool) (concepts []string, length int) {
	for _, first := range [...]byte{words[0][0], '*'} {
		for _, p := range lex.phrases[first] {
			if len(p.words) < length || !p.begins(words, fits) {
				continue
			}
			if len(p.words) > length {
				concepts, length = nil, len(p.words)
			}
			concepts = append(concepts, p.concept)
		}
	}
	slices.Sort(concepts)
	return concepts, length
}

// first returns the first of concepts that the clause holds, or "".
func (c clause) first(concepts []string) string {
	for _, concept := range concepts {
		if slices.Contains(c, concept) {
			return concept
		}
	}
	return ""
}
