package language_test

import (
	"os"
	"testing"

	"innkeep/agent/reader/language"
	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

// The intent package's held-out messages taught the dictionary nothing.
func TestOpeningMessagesShowTheirLanguage(t *testing.T) {
	right, total := 0, 0
	for _, want := range i18n.Languages {
		for _, section := range phrase.MustRead(os.DirFS("../intent/testdata"), string(want)+".txt") {
			for _, text := range section.Lines {
				total++
				if got := language.Opening(text, i18n.English); got == want {
					right++
				} else {
					t.Logf("%q is read as %s, want %s", text, got, want)
				}
			}
		}
	}
	t.Logf("%d of %d right", right, total)
	if right*100 < total*96 {
		t.Error("fewer than 96% are right")
	}
}

func TestTheLanguageHoldsOnWordsThatShowNone(t *testing.T) {
	for _, text := range []string{
		"", "ok", "OK!", "2", "no", "482913", "👍", "wifi?", "check-in", "thanks", "ana@example.com", "Ana Silva, ana@example.com",
		"Garden Apartment", "The Old Town House", "Porto 2027-06-01 - 2027-06-03", "K7QM4XWD", "https://example.com/the/house",
	} {
		for _, current := range i18n.Languages {
			if got := language.Detect(text, current); got != current {
				t.Errorf("%q turns %s into %s", text, current, got)
			}
		}
	}
}

func TestTheLanguageFollowsASentence(t *testing.T) {
	for want, text := range map[i18n.Language]string{
		"en": "could we have the one with the garden",
		"es": "¿dónde puedo dejar el coche por la noche?",
		"pt": "onde posso deixar o carro durante a noite?",
		"fr": "où est-ce que je peux laisser la voiture",
		"de": "Wo kann ich nachts das Auto lassen?",
		"it": "dove posso lasciare la macchina di notte",
	} {
		for _, current := range i18n.Languages {
			if got := language.Detect(text, current); got != want {
				t.Errorf("%q after %s is read as %s", text, current, got)
			}
		}
	}
}

func TestUnsupportedLanguagesAreNoticed(t *testing.T) {
	for text, want := range map[string]bool{
		"Где находится квартира?":               true,
		"チェックインは何時ですか":                          true,
		"Ik wil graag een huis voor twee dagen": true,
		"Иван Петров, ivan@example.com":         false,
		"Wir möchten ein Haus":                  false,
		"12345":                                 false,
	} {
		if got := language.Foreign(text); got != want {
			t.Errorf("Foreign(%q) = %t", text, got)
		}
	}
}
