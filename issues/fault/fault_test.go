package fault

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"innkeep/internal/i18n"
)

type group struct {
	Category Category
	Urgent   bool
	Reports  []string
}

func groups(t *testing.T, file string) []group {
	t.Helper()
	text, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	var all []group
	if err := yaml.Unmarshal(text, &all); err != nil {
		t.Fatal(err)
	}
	return all
}

func TestCategoryAndUrgencyInAnyLanguage(t *testing.T) {
	for _, g := range groups(t, "faults.yaml") {
		for _, text := range g.Reports {
			if r := Read(text, "en"); r.Category() != g.Category || r.Urgent() != g.Urgent {
				t.Errorf("%q: %+v is %s, urgent %t; want %s, %t", text, r.Findings, r.Category(), r.Urgent(), g.Category, g.Urgent)
			}
		}
	}
}

func TestOnlyTheSameFaultRepeatsWithoutAnEncoder(t *testing.T) {
	type report struct {
		text    string
		group   int
		reading Reading
	}
	var reports []report
	for i, g := range groups(t, "faults.yaml") {
		for _, text := range g.Reports {
			reports = append(reports, report{text, i, Read(text, "en")})
		}
	}
	for i, a := range reports {
		for _, b := range reports[:i] {
			if got := a.reading.Repeats(b.reading, 0); got != (a.group == b.group) {
				t.Errorf("%q %v repeats %q %v: %t", a.text, a.reading.Findings, b.text, b.reading.Findings, got)
			}
		}
	}
}

func TestASecondFaultIsNotSwallowedByTheFirst(t *testing.T) {
	wifi := Read("The wifi is down", "en")
	for _, text := range []string{"The wifi is down and the oven is broken", "The TV and the wifi don't work", "The wifi is down and the TV too"} {
		both := Read(text, "en")
		if both.Repeats(wifi, 1) || !wifi.Repeats(both, 0) {
			t.Errorf("%q: %v", text, both.Findings)
		}
	}
}

func TestABoilerIsTheHotWaterOrTheHeating(t *testing.T) {
	boiler := Read("La caldera está averiada", "es")
	for _, text := range []string{"We only get cold showers", "The heating is off"} {
		if !boiler.Repeats(Read(text, "en"), 0) {
			t.Errorf("a broken boiler does not repeat %q", text)
		}
	}
}

func TestStillBrokenNamesNoNewFault(t *testing.T) {
	for _, text := range []string{"It's still broken", "Sigue sin funcionar", "Continua avariado", "Ça ne marche toujours pas", "Es geht immer noch nicht", "È ancora rotto"} {
		if r := Read(text, "en"); !r.Persists || len(r.Findings) > 0 {
			t.Errorf("%q: %+v", text, r)
		}
	}
}

func TestAQuestionTouchesFaultsOnItsSubject(t *testing.T) {
	cold := Read("No hot water", "en").Findings
	for question, want := range map[string]bool{"Wie funktioniert die Dusche?": true, "Where is the boiler?": true, "Where do we park?": false} {
		if got := TopicOf(question, "en").Touches(cold); got != want {
			t.Errorf("%q: %t", question, got)
		}
	}
}

func TestOnlyAHeadingOnThingsGoingWrongTroubleshoots(t *testing.T) {
	leak := Read("The dishwasher is leaking", "en").Findings
	for heading, want := range map[string]bool{
		"If something goes wrong": true, "If something doesn't work": true, "Problemas frecuentes": true, "Leaks": true,
		"Before you leave": false, "Don't forget": false, "Lost property": false, "Mosquitoes": false, "The balcony and noise": false,
	} {
		if got := Troubleshoots(heading, "en", leak); got != want {
			t.Errorf("%q: %t", heading, got)
		}
	}
}

func TestLabelsHoldNoneOfTheGuestsWords(t *testing.T) {
	findings := Read("My husband Tom blocked the upstairs toilet", "en").Findings
	for lang, want := range map[i18n.Language]string{"en": "Toilet (blockage, upstairs)", "de": "Toilette (Verstopfung, oben)"} {
		if got := Label(findings, lang); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryLanguageHasEveryConcept(t *testing.T) {
	concepts := slices.Concat(rules.Complaints, rules.Rooms, rules.Floors, []string{"and", "likewise", "persists", "filler"})
	for _, s := range rules.Subjects {
		concepts = slices.Concat(concepts, []string{s.ID}, s.Kin, s.About)
		for _, p := range slices.Concat(s.Always, s.When, s.Otherwise, s.Absorbs) {
			concepts = append(concepts, slices.Concat(p...)...)
		}
		if !slices.Contains(Categories, s.Category) {
			t.Errorf("%s has the unknown category %q", s.ID, s.Category)
		}
	}
	for lang, lex := range lexicons {
		for _, concept := range concepts {
			if lex.names[concept] == "" {
				t.Errorf("%s lacks %s", lang, concept)
			}
		}
		for _, p := range slices.Concat(slices.Collect(maps.Values(lex.phrases))...) {
			if strings.Trim(strings.Join(p.words, ""), "*") == "" {
				t.Errorf("%s: %s has a phrase that fits anything", lang, p.concept)
			}
		}
	}
}

func TestAReportComplainsAndAQuestionDoesNot(t *testing.T) {
	for _, g := range groups(t, "faults.yaml") {
		for _, text := range g.Reports {
			if g.Category != Other && !Read(text, "en").Complains {
				t.Errorf("%q does not complain", text)
			}
		}
	}
	for lang := range lexicons {
		for _, subject := range []string{"hot_water", "no_water", "power"} {
			if text := Label([]Finding{{Subject: subject}}, lang); !Read(text, lang).Complains {
				t.Errorf("%q does not complain", text)
			}
		}
	}
	for _, text := range []string{"How does the heating work?", "¿Dónde está la caldera?", "Wo ist der Sicherungskasten?"} {
		if Read(text, "en").Complains {
			t.Errorf("%q complains", text)
		}
	}
}
