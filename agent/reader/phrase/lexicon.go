package phrase

import (
	"slices"
	"strings"
)

const (
	shortestStem = 3
	longestGap   = 4
)

// A Lexicon finds labelled phrases among words. An entry is a run of words, and may use:
//
//	(a|b c|)  any one of the choices, here also nothing
//	leak*     any word that starts so
//	...       up to four other words
//	^ and $   the start and the end of the words searched
type Lexicon struct{ root node }

// A Match is a phrase found at words[From:To].
type Match struct {
	Label    string
	From, To int
}

type node struct {
	words, stems    edges
	gap, start, end *node
	labels          []string
}

// NewLexicon labels each entry with the name of its section.
func NewLexicon(sections []Section) *Lexicon {
	var l Lexicon
	for _, section := range sections {
		for _, entry := range section.Entries() {
			for _, spelling := range Spellings(entry) {
				l.add(spelling, section.Name)
			}
		}
	}
	return &l
}

func (l *Lexicon) add(entry, label string) {
	at := &l.root
	for field := range strings.FieldsSeq(entry) {
		at = at.grow(field)
	}
	if at != &l.root && !slices.Contains(at.labels, label) {
		at.labels = append(at.labels, label)
	}
}

// grow returns the node that follows n after one field of an entry, making it if need be.
func (n *node) grow(field string) *node {
	switch field {
	case "...":
		return ensure(&n.gap)
	case "^":
		return ensure(&n.start)
	case "$":
		return ensure(&n.end)
	}
	words := Words(field)
	for i, word := range words {
		if i == len(words)-1 && strings.HasSuffix(field, "*") {
			n = n.stems.ensure(word)
		} else {
			n = n.words.ensure(word)
		}
	}
	return n
}

func ensure(n **node) *node {
	if *n == nil {
		*n = &node{}
	}
	return *n
}

// Find returns every match in words, overlapping ones too, in the order in which they start.
func (l *Lexicon) Find(words []string) []Match {
	var found []Match
	for from := range words {
		found = l.root.walk(words, from, from, found)
	}
	return found
}

// Longest returns the longest match that starts at words[from] and has a wanted label. Of two as long, one tied to the
// start or the end wins.
func (l *Lexicon) Longest(words []string, from int, wanted func(label string) bool) (Match, bool) {
	var best Match
	for _, match := range l.root.walk(words, from, from, nil) {
		if match.To > best.To && wanted(match.Label) {
			best = match
		}
	}
	return best, best.To > from
}

// walk appends the matches that start at words[from] and pass through n, which words[from:at] have led to.
func (n *node) walk(words []string, from, at int, found []Match) []Match {
	if n == nil {
		return found
	}
	if at == 0 {
		found = n.start.walk(words, from, at, found)
	}
	if at == len(words) {
		found = n.end.walk(words, from, at, found)
	}
	for _, label := range n.labels {
		found = append(found, Match{label, from, at})
	}
	if at == len(words) {
		return found
	}
	word := words[at]
	found = n.words.follow(word).walk(words, from, at+1, found)
	for length := len(word); n.stems != nil && length >= shortestStem; length-- {
		found = n.stems.follow(word[:length]).walk(words, from, at+1, found)
	}
	for next := at; n.gap != nil && next <= min(at+longestGap, len(words)); next++ {
		found = n.gap.walk(words, from, next, found)
	}
	return found
}
