package consent_test

import (
	"os"
	"strings"
	"testing"

	"innkeep/agent/reader/consent"
	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

// eachAnswer visits the model-written answers to an offer in testdata, which stand under what they mean.
func eachAnswer(visit func(language i18n.Language, text, means string)) {
	for _, language := range i18n.Languages {
		for _, section := range phrase.MustRead(os.DirFS("testdata"), string(language)+".txt") {
			for _, text := range section.Lines {
				visit(language, text, section.Name)
			}
		}
	}
}

func TestAnswersToAnOffer(t *testing.T) {
	eachAnswer(func(language i18n.Language, text, means string) {
		if got := consent.Read(text, language, consent.Book); got.String() != means {
			t.Errorf("%s: %q is read as %s, want %s", language, text, got, means)
		}
	})
}

func TestNoLanguageHearsAYesWhereThereIsNone(t *testing.T) {
	eachAnswer(func(_ i18n.Language, text, means string) {
		for _, language := range i18n.Languages {
			if means != "yes" && consent.Read(text, language, consent.Book) == consent.Yes {
				t.Errorf("%q is a yes in a conversation held in %s", text, language)
			}
		}
	})
}

func TestAnythingAddedToAYesUndoesIt(t *testing.T) {
	additions := []string{"?", " 3", ", but", ", if", ", no", ", not", " tomorrow", ", pero", ", mais", ", aber", ", però", ", mas", " Porto"}
	eachAnswer(func(language i18n.Language, text, means string) {
		for _, addition := range additions {
			if means == "yes" && consent.Read(text+addition, language, consent.Book) == consent.Yes {
				t.Errorf("%s: %q is a yes", language, text+addition)
			}
		}
	})
}

func TestAVerbAgreesOnlyToItsOwnAct(t *testing.T) {
	for _, c := range []struct {
		text string
		act  consent.Act
		want consent.Answer
	}{
		{"yes, cancel it", consent.Cancel, consent.Yes},
		{"yes, cancel it", consent.Change, consent.Neither},
		{"book it", consent.Cancel, consent.Neither},
		{"don't cancel it", consent.Cancel, consent.No},
		{"no, keep my booking", consent.Cancel, consent.No},
		{"ok, keep it", consent.Cancel, consent.Neither},
		{"please move it", consent.Change, consent.Yes},
		{"yes, report it", consent.Report, consent.Yes},
		{"sí, cancélala", consent.Cancel, consent.Yes},
		{"ja, bitte stornieren", consent.Cancel, consent.Yes},
		{"oui, annulez", consent.Book, consent.Neither},
		{"cancel the visit", consent.Visit, consent.Neither},
		{"cancel", consent.Visit, consent.Neither},
	} {
		if got := consent.Read(c.text, i18n.English, c.act); got != c.want {
			t.Errorf("%q, asked to %s: got %s, want %s", c.text, c.act, got, c.want)
		}
	}
}

func TestEmptyAndEndlessMessagesAreNoAnswer(t *testing.T) {
	for _, text := range []string{"", " ", "...", "\xff", strings.Repeat("yes ", 1000)} {
		if got := consent.Read(text, i18n.English, consent.Book); got != consent.Neither {
			t.Errorf("%.20q is read as %s", text, got)
		}
	}
}

func TestOpening(t *testing.T) {
	for text, want := range map[string]consent.Answer{
		"No, it is too far from the beach": consent.No,
		"nah too far from the beach":       consent.No,
		"Yes, but only with a cot":         consent.Yes,
		"no problem with the stairs":       consent.Neither,
		"it is too far, no":                consent.Neither,
	} {
		if got := consent.Opening(text, i18n.English); got != want {
			t.Errorf("%q opens with %s, want %s", text, got, want)
		}
	}
}
