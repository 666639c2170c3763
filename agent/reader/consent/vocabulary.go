package consent

import (
	"embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

//go:embed words/*.txt
var files embed.FS

// The sections of a language's file, beside one for each Act.
const (
	yes      = "yes"      // agreement that no negation turns
	approval = "approval" // agreement unless negated
	no       = "no"
	negation = "negation"
	keep     = "keep" // leave things as they are
	doubt    = "doubt"
	courtesy = "courtesy" // says nothing either way
)

// shortestMended is the shortest word in which a slip is forgiven. Shorter words are too near to others.
const shortestMended = 6

// A vocabulary is one language's words, with those that every language borrows.
type vocabulary struct {
	phrases *phrase.Lexicon
	slips   map[string]string // a word mistyped, to the word
	known   map[string]bool
}

var vocabularies = sync.OnceValue(func() map[i18n.Language]vocabulary {
	all := map[i18n.Language]vocabulary{}
	for _, language := range i18n.Languages {
		all[language] = newVocabulary(slices.Concat(
			phrase.MustRead(files, "words/"+string(language)+".txt"), phrase.MustRead(files, "words/borrowed.txt")))
	}
	return all
})

func newVocabulary(sections []phrase.Section) vocabulary {
	v := vocabulary{phrase.NewLexicon(sections), map[string]string{}, map[string]bool{}}
	for _, section := range sections {
		for _, word := range phrase.Words(strings.Join(section.Lines, " ")) {
			v.known[word] = true
			if len(word) < shortestMended {
				continue
			}
			for i := 1; i < len(word)-1; i++ {
				dropped, swapped := word[:i]+word[i+1:], word[:i]+word[i+1:i+2]+word[i:i+1]+word[i+2:]
				v.slips[dropped], v.slips[swapped] = word, word
			}
		}
	}
	return v
}

// label covers a clause with the longest phrases that fit, and reports false if a word is left over. The verbs of
// other acts do not fit.
func (v vocabulary) label(clause []string, act Act) ([]string, bool) {
	words := make([]string, len(clause))
	for i, word := range clause {
		words[i] = v.mend(word)
	}
	fits := func(label string) bool { return Act(label) == act || !slices.Contains(acts, Act(label)) }
	var labels []string
	for at := 0; at < len(words); {
		match, ok := v.phrases.Longest(words, at, fits)
		if !ok {
			return nil, false
		}
		labels, at = append(labels, match.Label), match.To
	}
	return labels, true
}

// labelsAmong labels the phrases that v knows, and passes over the other words.
func (v vocabulary) labelsAmong(words []string) (labels []string) {
	for at := 0; at < len(words); {
		if match, found := v.phraseAt(words, at); found {
			labels, at = append(labels, match.Label), match.To
		} else {
			at++
		}
	}
	return labels
}

// opensWithNo reports whether the first phrase is a no of its own, and not the start of another ("no problem").
func (v vocabulary) opensWithNo(words []string) bool {
	match, found := v.phraseAt(words, 0)
	return found && match.Label == no
}

// phraseAt returns the longest phrase that starts at words[at]. The zero vocabulary, an unsupported language's, has none.
func (v vocabulary) phraseAt(words []string, at int) (phrase.Match, bool) {
	if v.phrases == nil {
		return phrase.Match{}, false
	}
	return v.phrases.Longest(words, at, func(string) bool { return true })
}

// mend undoes a held key ("yesss"), a dropped letter or two swapped ones.
func (v vocabulary) mend(word string) string {
	if v.known[word] {
		return word
	}
	if once := string(slices.Compact([]rune(word))); v.known[once] {
		return once
	}
	if meant, ok := v.slips[word]; ok {
		return meant
	}
	return word
}

// spellSigns writes out the pictographs that mean yes or no and drops friendly ones. It reports false for any other
// symbol, since a frown or a currency sign may change what the words say. "Ok" and "nope" are in words/borrowed.txt, so
// every language knows them.
func spellSigns(text string) (string, bool) {
	var out strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune("👍👌✅✔☑🆗", r):
			out.WriteString(",ok,")
		case strings.ContainsRune("👎❌", r):
			out.WriteString(",nope,")
		case strings.ContainsRune("🙂😊😀😃😄😁☺😍🥰🤩🙏🙌👏🎉❤♥✨😉🏻🏼🏽🏾🏿", r):
			out.WriteByte(' ')
		case unicode.IsSymbol(r) && r != '´' && r != '`':
			return "", false
		default:
			out.WriteRune(r)
		}
	}
	return out.String(), true
}
