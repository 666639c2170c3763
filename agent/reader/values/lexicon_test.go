package values

import (
	"slices"
	"testing"

	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

func sectionNames(file string) []string {
	var names []string
	for _, section := range phrase.MustRead(wordFiles, "words/"+file+".txt") {
		names = append(names, section.Name)
	}
	return names
}

// A misspelt heading would otherwise drop its words in silence.
func TestEverySectionIsExplainedInEnglish(t *testing.T) {
	explained := append(sectionNames("en"), "habits", string(dash))
	for _, language := range append([]i18n.Language{"shared"}, i18n.Languages...) {
		for _, name := range sectionNames(string(language)) {
			if !slices.Contains(explained, name) {
				t.Errorf("%s.txt has [%s], which en.txt lacks", language, name)
			}
		}
	}
}

func (n *node) collect(senses map[sense]bool) map[sense]bool {
	for _, s := range n.senses {
		senses[s] = true
	}
	for _, child := range n.next {
		child.collect(senses)
	}
	return senses
}

func TestEveryLanguageHasTheCalendarAndAmenities(t *testing.T) {
	english := lexicons()[0].phrases.collect(map[sense]bool{})
	for _, l := range lexicons()[1:] {
		own := l.phrases.collect(map[sense]bool{})
		for s := range english {
			needed := s.class == month || s.class == weekday || s.class == amenity || (s.class == number || s.class == ordinal) && s.n <= 10
			if needed && !own[s] {
				t.Errorf("%s has no word for %s %s", l.language, s.class, s.key)
			}
		}
	}
}

func TestAmenity(t *testing.T) {
	for word, want := range map[string]string{
		"Aire acondicionado": "air conditioning", "A/C": "air conditioning", "Wi-Fi": "wifi", "Aufzug": "lift", " Pétanque ": "petanque", "": "",
	} {
		if got := Amenity(word); got != want {
			t.Errorf("Amenity(%q) = %q, want %q", word, got, want)
		}
	}
	for s := range lexicons()[0].phrases.collect(map[sense]bool{}) {
		if s.class == amenity && Amenity(s.key) != s.key {
			t.Errorf("the key %q reads as %q", s.key, Amenity(s.key))
		}
	}
}
