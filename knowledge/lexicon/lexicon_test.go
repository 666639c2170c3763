package lexicon

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"innkeep/internal/i18n"
)

func TestEveryLanguageHasEverySubject(t *testing.T) {
	want := slices.Sorted(maps.Keys(vocabularyOf(i18n.English).subjects))
	for _, language := range i18n.Languages {
		v, found := vocabularies()[language]
		if !found || !slices.Equal(slices.Sorted(maps.Keys(v.subjects)), want) {
			t.Errorf("the subjects of %s differ from those of English", language)
		}
	}
}

func TestSubjects(t *testing.T) {
	for _, c := range []struct {
		language   i18n.Language
		text, want string
	}{
		{"en", "Where do I leave the car?", "[parking]"},
		{"en", "When do we have to go?", "[departure]"},
		{"en", "When can we leave our bags?", "[luggage]"},
		{"en", "Can I cook in this bed and breakfast?", "[kitchen]"},
		{"en", "What is the code?", "[entry]"},
		{"en", "Is there a dress code?", "[]"},
		{"en", "I don't care", "[]"},
		{"en", "is there parkign", "[parking]"},
		{"de", "Wo steht die Papiertonne?", "[rubbish]"},
		{"fr", "Le wifi marche ?", "[wifi]"},
	} {
		if got := fmt.Sprint(Read(Mend(c.text, c.language), c.language).Subjects()); got != c.want {
			t.Errorf("%q names %s, want %s", c.text, got, c.want)
		}
	}
}

func TestWithoutName(t *testing.T) {
	for text, want := range map[string]string{
		"Is there parking at the Old Pool House?": "Is there parking?",
		"Old Pool House: wifi?":                   "wifi?",
		"Is there a pool?":                        "Is there a pool?",
		"Old Pool House":                          "Old Pool House",
	} {
		if got := WithoutName(text, "The Old Pool House"); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestDetectKeepsTheLikelyLanguageInDoubt(t *testing.T) {
	for text, want := range map[string]i18n.Language{"wifi": "pt", "Wo sind die Handtücher?": "de", "The bins are in the yard.": "en"} {
		if got := Detect(text, "pt"); got != want {
			t.Errorf("%q is in %s, want %s", text, got, want)
		}
	}
}
