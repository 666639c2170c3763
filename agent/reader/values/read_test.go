package values

import (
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
