package intent

import (
	"os"
	"slices"
	"testing"

	"innkeep/agent/reader/examples"
	"innkeep/agent/reader/phrase"
	"innkeep/internal/encoder/encodertest"
	"innkeep/internal/i18n"
)

// heldOut returns the model-written messages in testdata. They are looser and more idiomatic than the examples, and
// nothing is trained or tuned on them: mend a failure with other phrases of its kind.
func heldOut() []examples.Example {
	var messages []examples.Example
	for _, language := range i18n.Languages {
		for _, section := range phrase.MustRead(os.DirFS("testdata"), string(language)+".txt") {
			for _, text := range section.Lines {
				messages = append(messages, examples.Example{Language: language, Intent: section.Name, Text: text})
			}
		}
	}
	return messages
}

// usualContext is the state in which a guest would usually have an intent.
func usualContext(intent Intent) Context {
	switch intent {
	case Search, Browse, Cities, Identify, ResendCode:
		return Context{}
	case Price, More, Pick, Compare, Details, Cheaper, StartOver, Hesitate:
		return Context{OptionsShown: true}
	case StillBroken, Fixed, IssueNews, Visit:
		return Context{HasStay: true, InHouse: true, HasIssue: true}
	case VisitMove, VisitCancel:
		return Context{HasStay: true, InHouse: true, HasIssue: true, HasVisit: true}
	default:
		return Context{HasStay: true, InHouse: true}
	}
}

func checkAccuracy(t *testing.T, embed func(text string) []float32, leastRight, mostWrong int) {
	t.Helper()
	messages := heldOut()
	var right, unsure, wrong int
	for _, m := range messages {
		switch want := Intent(m.Intent); Classify(m.Text, embed(m.Text), usualContext(want)).Intent {
		case want:
			right++
		case Unknown:
			unsure++
		default:
			wrong++
		}
	}
	t.Logf("of %d messages: %d right, %d under the floor, %d wrong", len(messages), right, unsure, wrong)
	if right*100 < leastRight*len(messages) || wrong*100 > mostWrong*len(messages) {
		t.Errorf("want at least %d%% right and at most %d%% wrong", leastRight, mostWrong)
	}
}

func TestAccuracyOnWordsAlone(t *testing.T) {
	checkAccuracy(t, func(string) []float32 { return nil }, 55, 25)
}

func TestAccuracyWithTheEncoder(t *testing.T) {
	if name := encodertest.New(t).Name(); shippedHead().Encoder != name {
		t.Fatalf("head.json reads the vectors of %s, not of %s: run go generate", shippedHead().Encoder, name)
	}
	checkAccuracy(t, func(text string) []float32 { return encodertest.Embed(t, text) }, 72, 22)
}

func TestNoHeldOutMessageIsAnExample(t *testing.T) {
	taught := examples.All()
	for _, m := range heldOut() {
		if slices.ContainsFunc(taught, func(e examples.Example) bool { return e.Text == m.Text }) {
			t.Errorf("%q is also an example", m.Text)
		}
	}
}
