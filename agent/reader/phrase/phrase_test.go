package phrase_test

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"innkeep/agent/reader/phrase"
)

func TestWordsIgnoreCapitalsAccentsAndApostrophes(t *testing.T) {
	for text, want := range map[string]string{
		"That’s GREAT!":      "thats great",
		"l'eau est glacée":   "l eau est glacee",
		"¿Check-in a las 3?": "check in a las 3",
		"'' ...":             "",
	} {
		if got := strings.Join(phrase.Words(text), " "); got != want {
			t.Errorf("Words(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestLexiconEntries(t *testing.T) {
	for _, c := range []struct {
		entry, text string
		want        bool
	}{
		{"hot water", "no hot water here", true},
		{"hot water", "water hot", false},
		{"(a|the|) door code", "door code", true},
		{"leak*", "it is leaking", true},
		{"leak*", "bleak", false},
		{"smell ... gas", "smell of gas", true},
		{"smell ... gas", "smell gas", true},
		{"smell ... gas", "smell one two three four five gas", false},
		{"^ fire $", "Fire!", true},
		{"^ fire $", "fire pit", false},
		{"^ fire $", "open fire", false},
	} {
		lexicon := phrase.NewLexicon([]phrase.Section{{Name: "label", Lines: []string{c.entry}}})
		if got := len(lexicon.Find(phrase.Words(c.text))) > 0; got != c.want {
			t.Errorf("%q in %q: found %t", c.entry, c.text, got)
		}
	}
}

func TestTheLongestPhraseWins(t *testing.T) {
	files := fstest.MapFS{"en.txt": {Data: []byte("# A comment.\n[no]\nno\n\n[courtesy]\nthanks, no problem\n")}}
	got, _ := phrase.NewLexicon(phrase.MustRead(files, "en.txt")).Longest(phrase.Words("ok, no problem"), 1, func(string) bool { return true })
	if want := (phrase.Match{Label: "courtesy", From: 1, To: 3}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestClausesAndSentences(t *testing.T) {
	const text = "Yes, please. No pets!"
	if got, want := phrase.Clauses(text), [][]string{{"yes"}, {"please"}, {"no", "pets"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("Clauses = %q", got)
	}
	if got, want := phrase.Sentences(text), []string{"Yes, please", " No pets"}; !reflect.DeepEqual(got, want) {
		t.Errorf("Sentences = %q", got)
	}
}
