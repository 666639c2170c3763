package values

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

// An example is a line of testdata/<language>.txt.
type example struct {
	language              i18n.Language
	situation, text, want string
}

func examples() []example {
	var all []example
	for _, language := range i18n.Languages {
		for _, section := range phrase.MustRead(os.DirFS("testdata"), string(language)+".txt") {
			for _, line := range section.Lines {
				text, want, _ := strings.Cut(line, " =>")
				all = append(all, example{language, section.Name, text, strings.TrimSpace(want)})
			}
		}
	}
	return all
}

func TestExamples(t *testing.T) {
	for _, e := range examples() {
		if got := describe(Read(e.text, situation(t, e.language, e.situation))); got != e.want {
			t.Errorf("%s [%s] %s\n got: %s\nwant: %s", e.language, e.situation, e.text, got, e.want)
		}
	}
}

func TestAnotherLanguageIsReadInThatOne(t *testing.T) {
	got := describe(Read("del 4 al 9 de junio para dos personas", situation(t, "de", "opening")))
	if want := "in=06-04 out=06-09 guests=2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAVisitsDayCountsFromToday(t *testing.T) {
	v := Read("could someone come on Friday?", situation(t, "en", "stay"))
	if want := today.AddDays(4); v.Visit.Day != want {
		t.Errorf("got %s, want %s", v.Visit.Day, want)
	}
}

func TestANameMayHoldAMarkThatStandsAlone(t *testing.T) {
	v := Read(`my name is ana " nita " silva`, situation(t, "en", "what name"))
	if want := `Ana " Nita " Silva`; v.Name != want {
		t.Errorf("got %q, want %q", v.Name, want)
	}
}

func TestWhatIsLeft(t *testing.T) {
	for _, c := range []struct {
		text, rest string
		question   bool
	}{
		{"we'd like Porto, Portugal, for two please", "", false},
		{"ok, is the second one noisy", "noisy", true},
		{"the boiler broke on Friday?", "boiler broke", true},
	} {
		v := Read(c.text, situation(t, "en", "list"))
		if rest := strings.Join(v.Rest, " "); rest != c.rest || v.Question != c.question {
			t.Errorf("%q left %q, question %t", c.text, rest, v.Question)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	homes := make([]Home, 1000)
	for i := range homes {
		homes[i] = Home{int64(i + 1), fmt.Sprintf("Casa %c%c%cra", 'a'+i%26, 'a'+i/26%26, 'a'+i/676)}
	}
	c := Context{Today: today, Language: "en", Names: NewNames([]City{{Name: "Lisbon"}}, homes)}
	for name, text := range map[string]string{
		"usual":   "Hello, could we have a quiet casa in Lisbon from 4 to 9 June for my wife and me?",
		"longest": strings.Repeat("casa zzzra 1 - ", 4000/15),
	} {
		b.Run(name, func(b *testing.B) {
			Read(text, c) // The first call loads the words.
			for b.Loop() {
				Read(text, c)
			}
		})
	}
}
