package intent

import (
	"maps"
	"strings"
	"testing"

	"innkeep/agent/reader/examples"
	"innkeep/agent/reader/phrase"
	"innkeep/internal/encoder"
	"innkeep/internal/i18n"
)

func TestEveryLanguageTeachesEveryIntent(t *testing.T) {
	type lesson struct {
		language i18n.Language
		intent   Intent
	}
	taught := map[lesson]int{}
	for _, example := range examples.All() {
		taught[lesson{example.Language, Intent(example.Intent)}]++
	}
	for _, language := range i18n.Languages {
		for _, intent := range all {
			if count := taught[lesson{language, intent}]; count < 5 {
				t.Errorf("%s has %d examples of %s, want at least 5", language, count, intent)
			}
		}
	}
}

func TestEveryLanguageHasTheSameConcepts(t *testing.T) {
	headings := func(language i18n.Language) map[string]bool {
		names := map[string]bool{}
		for _, section := range phrase.MustRead(wordFiles, "words/"+string(language)+".txt") {
			names[section.Name] = true
		}
		return names
	}
	for _, language := range i18n.Languages {
		if !maps.Equal(headings(language), headings(i18n.English)) {
			t.Errorf("the headings of words/%s.txt differ from the English ones", language)
		}
	}
}

func TestTheHeadKnowsEveryIntent(t *testing.T) {
	if shippedHead().scores(make([]float32, encoder.Dimensions)) == nil {
		t.Error("head.json lacks an intent: run go generate")
	}
}

func TestTheStateWeighsAnIntent(t *testing.T) {
	const text = "can we do it later?"
	without := Classify(text, nil, Context{HasStay: true})
	with := Classify(text, nil, Context{HasStay: true, HasVisit: true})
	if with.Of(VisitMove) < without.Of(VisitMove)+0.1 {
		t.Errorf("moving a visit has %.2f with one booked and %.2f without", with.Of(VisitMove), without.Of(VisitMove))
	}
}

func TestPlainWordsOverruleTheState(t *testing.T) {
	if got := Classify("please move my reservation to other dates", nil, Context{OptionsShown: true}); got.Intent != Change {
		t.Errorf("got %+v", got)
	}
}

func TestSlipsAreForgiven(t *testing.T) {
	for typed, want := range map[string]string{"bookng": "booking", "chnage": "change", "pleasse": "please", "looming": "looming"} {
		if got := trainedWords().spelled.mend(typed); got != want {
			t.Errorf("%q is mended to %q, want %q", typed, got, want)
		}
	}
}

func TestNonsenseAsksForNothing(t *testing.T) {
	for _, text := range []string{"", "???", "\xff\xfe", "grault garply waldo", strings.Repeat("zzz ", 2000)} {
		switch got := Classify(text, []float32{1, 2}, Context{HasStay: true, InHouse: true}); got.Intent {
		case Unknown, OffTopic, Ack:
		default:
			t.Errorf("%.20q is read as %+v", text, got)
		}
	}
}
