package imports

import (
	"cmp"
	"embed"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"innkeep/internal/i18n"
)

//go:embed words
var wordFiles embed.FS

// vocabulary gives the meaning of phrases. It is read from a file in which a line "[meaning] Label"
// is followed by the phrases that have that meaning, separated by "|", the most telling first.
type vocabulary struct {
	terms   []Term
	phrases map[string]sense // squashed
	gists   map[string]sense
}

// Term is something that a column or a cell can mean.
type Term struct{ Key, Label string }

type sense struct {
	key  string
	rank int // the lower of two phrases with one meaning is the more telling
}

func loadVocabulary(name string) vocabulary {
	text, err := wordFiles.ReadFile("words/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	v := vocabulary{phrases: map[string]sense{}, gists: map[string]sense{}}
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "//") {
			continue
		}
		if head, ok := strings.CutPrefix(line, "["); ok {
			key, label, _ := strings.Cut(head, "]")
			v.terms = append(v.terms, Term{key, strings.TrimSpace(label)})
			continue
		}
		for phrase := range strings.SplitSeq(line, "|") {
			if _, known := v.phrases[squash(phrase)]; !known {
				v.phrases[squash(phrase)] = sense{v.terms[len(v.terms)-1].Key, len(v.phrases)}
			}
			if _, known := v.gists[gist(phrase)]; !known {
				v.gists[gist(phrase)] = sense{v.terms[len(v.terms)-1].Key, v.phrases[squash(phrase)].rank + looseRank}
			}
		}
	}
	return v
}

var (
	aside = regexp.MustCompile(`\s*[(\[][^)\]]*[)\]]`)
	// counter is how a heading starts when it counts something: "# of", "Número de", "N.º de", "Anzahl der".
	counter   = regexp.MustCompile(`^(#|(number|numero|nombre|anzahl|cantidad|quantidade|num|nbre|nb|nr|no|n)\b[.º°o]*)\s*((of|des|del|der|degli|dei|de|di)\s|d')?`)
	countable = []string{"nights", "guests", "adults", "children", "bedrooms", "max_guests", "min_nights"}
)

// looseRank puts a phrase that is known only by its gist behind every one that is known exactly.
const looseRank = 10_000

// find looks a text up as it is, without what it has in brackets, and without "number of"; then by its gist.
func (v vocabulary) find(text string) (sense, bool) {
	const longestPhrase = 100
	if len(text) > longestPhrase {
		return sense{}, false
	}
	bare := aside.ReplaceAllString(i18n.Fold(text), "")
	uncounted := counter.ReplaceAllString(bare, "")
	counted := cmp.Or(v.phrases[squash(uncounted)], v.gists[gist(uncounted)])
	if uncounted == bare || !slices.Contains(countable, counted.key) {
		counted = sense{} // "Number of the listing" is not the listing.
	}
	found := cmp.Or(v.phrases[squash(text)], v.phrases[squash(bare)], counted, v.gists[gist(bare)])
	return found, found.key != ""
}

func (v vocabulary) label(key string) string {
	for _, term := range v.terms {
		if term.Key == key {
			return term.Label
		}
	}
	return key
}

// words splits a text into its folded words and numbers.
func words(text string) []string {
	return strings.FieldsFunc(i18n.Fold(width.Fold.String(text)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// squash returns a text as it is compared: "Check-in", "check_in" and "CheckIn" are the same.
func squash(text string) string { return strings.Join(words(text), "") }

var (
	particles   = strings.Fields("of the s de del el la los las o da do das dos du des d l le les ou der dem di della dell dello degli dei i e")
	numberSigns = strings.Fields("n no nr nro num number numero nummer")
)

// gist is [squash] without particles, plural endings or word order, so that "Noms des clients" is "Nom du client".
func gist(text string) string {
	var stems []string
	for _, word := range words(strings.ReplaceAll(strings.ReplaceAll(text, "º", " "), "#", " n ")) {
		if slices.Contains(numberSigns, word) {
			stems = append(stems, "n")
		} else if !slices.Contains(particles, word) {
			stems = append(stems, strings.TrimRight(word, "aeios"))
		}
	}
	slices.Sort(stems)
	return strings.Join(stems, " ")
}
