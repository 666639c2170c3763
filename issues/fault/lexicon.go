package fault

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"innkeep/internal/i18n"
)

//go:embed subjects.yaml words/*.yaml
var files embed.FS

var (
	rules    = mustDecode[rulebook]("subjects.yaml")
	lexicons = loadLexicons()
)

// A lexicon holds one language's phrases, and the name it shows for each concept.
type lexicon struct {
	phrases map[byte][]phrase // by the first byte, which for a phrase with an open start is "*"
	names   map[string]string
}

// A phrase is a run of words that stands for a concept. A word may start or end with "*".
type phrase struct {
	concept string
	words   []string
}

func loadLexicons() map[i18n.Language]lexicon {
	all := make(map[i18n.Language]lexicon)
	for _, lang := range i18n.Languages {
		lex := lexicon{phrases: make(map[byte][]phrase), names: make(map[string]string)}
		for concept, list := range mustDecode[map[string]string]("words/" + string(lang) + ".yaml") {
			entries := strings.Split(list, ",")
			lex.names[concept] = entries[0]
			for _, entry := range entries {
				p := phrase{concept, split(entry, "*")}
				lex.phrases[p.words[0][0]] = append(lex.phrases[p.words[0][0]], p)
			}
		}
		all[lang] = lex
	}
	return all
}

// mustDecode panics on a malformed file: the files are embedded, so any test finds it.
func mustDecode[T any](name string) T {
	var value T
	text, err := files.ReadFile(name)
	if err == nil {
		err = yaml.Unmarshal(text, &value)
	}
	if err != nil {
		panic(fmt.Sprintf("fault: %s: %v", name, err))
	}
	return value
}

// begins reports whether words start with the phrase.
func (p phrase) begins(words []string, fits func(pattern, word string) bool) bool {
	return len(words) >= len(p.words) && slices.EqualFunc(p.words, words[:len(p.words)], fits)
}

func fitsExactly(pattern, word string) bool {
	stem, openEnd := strings.CutSuffix(pattern, "*")
	stem, openStart := strings.CutPrefix(stem, "*")
	switch {
	case openStart && openEnd:
		return strings.Contains(word, stem)
	case openStart:
		return strings.HasSuffix(word, stem)
	case openEnd:
		return strings.HasPrefix(word, stem)
	}
	return word == stem
}

// fitsWithTypo also lets a long word have a letter dropped, added or swapped with the next. A
// changed letter is not forgiven, because that too often makes another word ("slower", "shower").
func fitsWithTypo(pattern, word string) bool {
	if fitsExactly(pattern, word) {
		return true
	}
	a, b := strings.Trim(pattern, "*"), word
	if len(a) < 6 || len(b) < 5 {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
	return swapped || (a != "" && a[1:] == b) || (b != "" && b[1:] == a)
}
