package imports

import (
	"embed"
	"regexp"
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
	phrases map[string]sense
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
	v := vocabulary{phrases: map[string]sense{}}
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
		}
	}
	return v
}

var (
	aside = regexp.MustCompile(`\s*[(\[][^)\]]*[)\]]`)
	// counter is how a heading starts when it counts something: "# of", "Número de", "N.º de", "Anzahl der".
	counter = regexp.MustCompile(`^(#|(number|numero|nombre|anzahl|cantidad|quantidade|num|nbre|nb|nr|no|n)\b[.º°o]*)\s*((of|des|del|der|degli|dei|de|di)\s|d')?`)
)

// find looks a text up as it is, then without what it has in brackets, then without "number of".
func (v vocabulary) find(text string) (sense, bool) {
	bare := aside.ReplaceAllString(i18n.Fold(text), "")
	for _, form := range []string{text, bare, counter.ReplaceAllString(bare, "")} {
		if found, ok := v.phrases[squash(form)]; ok {
			return found, true
		}
	}
	return sense{}, false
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
