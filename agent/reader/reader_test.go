package reader_test

import (
	"os"
	"strings"
	"testing"

	"innkeep/agent/reader"
	"innkeep/agent/reader/examples"
	"innkeep/agent/reader/phrase"
	"innkeep/internal/encoder/encodertest"
)

var scenes = map[string]scene{
	"visitor": visitor, "on a home's page": onHomePage, "choosing": choosing, "offered": offered, "accepted": accepted,
	"booked": booked, "in the house": inHouse,
}

func noEncoder(string) []float32 { return nil }

func TestEverydayMessagesOnWordsAlone(t *testing.T) { checkEverydayMessages(t, noEncoder) }

func TestEverydayMessagesWithTheEncoder(t *testing.T) {
	encodertest.New(t)
	checkEverydayMessages(t, func(text string) []float32 { return encodertest.Embed(t, text) })
}

func checkEverydayMessages(t *testing.T, embed reader.Embed) {
	for _, section := range phrase.MustRead(os.DirFS("testdata"), "everyday.txt") {
		for _, line := range section.Lines {
			text, want, _ := strings.Cut(line, " => ")
			if got := scenes[section.Name].plan(text, embed); !fits(got, strings.Split(want, " + ")) {
				t.Errorf("%s: %q\n got %s\nwant %s", section.Name, text, strings.Join(got, " + "), want)
			}
		}
	}
}

// fits reports whether each press is of the wanted tool, and has the words that follow its name.
func fits(presses, wanted []string) bool {
	if len(presses) != len(wanted) {
		return false
	}
	for i, want := range wanted {
		words := strings.Fields(want)
		if !strings.HasPrefix(presses[i], words[0]+" ") {
			return false
		}
		for _, word := range words[1:] {
			if !strings.Contains(presses[i], word) {
				return false
			}
		}
	}
	return true
}

func TestEveryMessageGetsAnAnswerInEveryScene(t *testing.T) {
	texts := []string{"", "?", ". . .", "\xff", "🙂", "a@b.co 123456", strings.Repeat("and why? ", 400)}
	for i, example := range examples.All() {
		if i%25 == 0 {
			texts = append(texts, example.Text)
		}
	}
	for name, s := range scenes {
		for _, text := range texts {
			if len(s.plan(text, noEncoder)) == 0 {
				t.Errorf("%s: %.40q gets no call", name, text)
			}
		}
	}
}
