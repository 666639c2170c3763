package values

import (
	"embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

//go:embed words/*.txt
var wordFiles embed.FS

// A sense is one thing that a word or phrase can mean: "may" is month 5, and "piscina" is the amenity "pool".
type sense struct {
	class class
	n     int
	key   string
}

// A lexicon is one language's words.
type lexicon struct {
	language     i18n.Language
	phrases      node
	weights      map[string]int     // for each word of any phrase, how well it shows the language
	stems        map[string][]sense // "adelant*" is every word that starts so
	spellable    []string           // the words in which a typo is mended
	dayFirst     bool               // 5/6 is 5 June
	capitalNouns bool               // a capital does not mark a name
}

// A node is a place in the tree of phrases, with the senses of the one that ends there.
type node struct {
	next   map[string]*node
	senses []sense
}

var lexicons = sync.OnceValue(func() []*lexicon {
	shared := phrase.MustRead(wordFiles, "words/shared.txt")
	var all []*lexicon
	for _, language := range i18n.Languages {
		own := phrase.MustRead(wordFiles, "words/"+string(language)+".txt")
		all = append(all, newLexicon(language, slices.Concat(own, shared)))
	}
	return all
})

func newLexicon(language i18n.Language, sections []phrase.Section) *lexicon {
	l := &lexicon{language: language, weights: map[string]int{}, stems: map[string][]sense{}}
	for _, section := range sections {
		if section.Name == "habits" {
			l.dayFirst = slices.Contains(section.Entries(), "day first")
			l.capitalNouns = slices.Contains(section.Entries(), "capital nouns")
			continue
		}
		for _, line := range section.Lines {
			meaning := sense{class: class(section.Name)}
			if value, entries, ok := strings.Cut(line, " = "); ok {
				meaning.key, line = value, entries
				meaning.n, _ = strconv.Atoi(value) // an amenity's value is no number
			}
			for entry := range strings.SplitSeq(line, ",") {
				for _, spelling := range phrase.Spellings(entry) {
					l.add(spelling, meaning)
				}
			}
		}
	}
	l.weighTellingWords()
	return l
}

// add files one spelling of an entry, as a stem or as a phrase.
func (l *lexicon) add(entry string, meaning sense) {
	if stem, ok := strings.CutSuffix(i18n.Fold(strings.TrimSpace(entry)), "*"); ok {
		l.stems[stem] = append(l.stems[stem], meaning)
		return
	}
	at := &l.phrases
	for _, t := range tokenize(entry) {
		if at.next[t.text] == nil {
			if at.next == nil {
				at.next = map[string]*node{}
			}
			at.next[t.text] = &node{}
		}
		at = at.next[t.text]
		l.weights[t.text] = 1
	}
	at.senses = append(at.senses, meaning)
}

// weighTellingWords marks the words that carry a date or a count. They count double for the language, and like
// ordinals they are read through a typo.
func (l *lexicon) weighTellingWords() {
	for text, at := range l.phrases.next {
		t := term{senses: at.senses}
		telling := t.is(month, weekday, relativeDay, weekend, nights, people, adults) && !t.is(doubtful)
		if telling {
			l.weights[text] = 2
		}
		worthMending := telling || t.is(ordinal, original, searchNoun) || t.is(later, previous, amenity) && len(text) > shortestFreelyMended
		if worthMending && len(text) >= shortestMended {
			l.spellable = append(l.spellable, text)
		}
	}
	slices.Sort(l.spellable)
}

// longest returns the senses and the length of the longest phrase that tokens start with.
func (l *lexicon) longest(tokens []token) (senses []sense, length int) {
	at := &l.phrases
	for i, t := range tokens {
		at = at.next[t.text]
		if at == nil || t.isRecognised() {
			break
		}
		if len(at.senses) > 0 {
			senses, length = at.senses, i+1
		}
	}
	return senses, length
}

// alone returns the token as a term by itself.
func (l *lexicon) alone(t token) term {
	senses, _ := l.longest([]token{t})
	return term{token: t, senses: senses}
}

func (l *lexicon) knows(text string) bool { return l.weights[text] > 0 }
