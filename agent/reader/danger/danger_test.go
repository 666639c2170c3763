package danger_test

import (
	"cmp"
	"os"
	"testing"

	"innkeep/agent/reader/danger"
	"innkeep/agent/reader/examples"
	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

// The model-written messages in testdata stand under their kind of emergency, or under "none".
func TestEmergenciesAreToldFromMentions(t *testing.T) {
	for _, language := range i18n.Languages {
		for _, section := range phrase.MustRead(os.DirFS("testdata"), string(language)+".txt") {
			for _, text := range section.Lines {
				if got := cmp.Or(string(danger.Read(text)), "none"); got != section.Name {
					t.Errorf("%s: %q is read as %s, want %s", language, text, got, section.Name)
				}
			}
		}
	}
}

func TestEverydayMessagesRaiseNoAlarm(t *testing.T) {
	for _, example := range examples.All() {
		if kind := danger.Read(example.Text); kind != danger.None {
			t.Errorf("%q is read as %s", example.Text, kind)
		}
	}
}

func TestTheGraverOfTwoEmergenciesIsReported(t *testing.T) {
	if got := danger.Read("A pipe has burst. Also I smell gas!"); got != danger.Gas {
		t.Errorf("got %q, want gas", got)
	}
}
