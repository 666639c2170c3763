package knowledge_test

import (
	"slices"
	"strings"
	"testing"

	"innkeep/internal/encoder"
	"innkeep/internal/encoder/encodertest"
	"innkeep/internal/i18n"
	"innkeep/internal/jobs/jobstest"
	"innkeep/knowledge"
	"innkeep/knowledge/knowledgetest"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

// house is one home with a manual, asked with or without an encoder.
type house struct {
	*staystest.Inn
	home    *stays.Property
	encoder *encoder.Encoder
}

func newHouse(t *testing.T, enc *encoder.Encoder, manual string) house {
	h := house{Inn: staystest.New(t), encoder: enc}
	h.home = h.Home("Casa Naranjo", func(p *stays.Property) { p.Amenities = []string{"wifi", "pool", "piano"} })
	knowledgetest.Write(h.Inn, h.home.ID, manual)
	h.index()
	return h
}

func (h house) index() {
	jobstest.Run(h.T, h.DB, h.Clock.Now(), &knowledge.Indexer{DB: h.DB, Encoder: h.encoder})
}

func (h house) ask(reader knowledge.Audience, text string) knowledge.Finding {
	h.T.Helper()
	query, err := knowledge.NewQuery(h.T.Context(), h.encoder, h.home, text, i18n.English, nil)
	if err != nil {
		h.T.Fatal(err)
	}
	finding, err := knowledge.Ask(h.T.Context(), h.DB, knowledge.Scope{Operator: h.Operator.ID, Home: h.home, Reader: reader}, query)
	if err != nil {
		h.T.Fatal(err)
	}
	return finding
}

// expect checks the titles of the sections that answer a guest in the house.
func (h house) expect(text string, titles ...string) {
	h.T.Helper()
	var got []string
	for _, passage := range h.ask(knowledge.InStay, text).Passages {
		got = append(got, passage.Section.Title)
	}
	if slices.Sort(got); !slices.Equal(got, titles) {
		h.T.Errorf("%q is answered by %q, want %q", text, got, titles)
	}
}

func (h house) unindexed() int {
	h.T.Helper()
	count, err := knowledge.Unindexed(h.T.Context(), h.DB, h.encoder)
	if err != nil {
		h.T.Fatal(err)
	}
	return count
}

func withAndWithoutEncoder(t *testing.T, test func(*testing.T, house)) {
	t.Parallel()
	t.Run("words", func(t *testing.T) { test(t, newHouse(t, nil, knowledgetest.Manual)) })
	t.Run("meaning", func(t *testing.T) { test(t, newHouse(t, encodertest.New(t), knowledgetest.Manual)) })
}

func TestAQuestionFindsItsSectionOrNone(t *testing.T) {
	withAndWithoutEncoder(t, func(_ *testing.T, h house) {
		h.expect("Where can we leave the car at Casa Naranjo?", "Parking")
		h.expect("Wohin kommt der Abfall?", "Rubbish")
		h.expect("Quel est le mot de passe ?", "Wi-Fi")
		h.expect("Where are the bins, and where do we park?", "Parking", "Rubbish")
		h.expect("Is there a sauna?")
		h.expect("Who wrote Hamlet?")
	})
}

func TestEachReaderGetsOnlyTheirAudience(t *testing.T) {
	withAndWithoutEncoder(t, func(t *testing.T, h house) {
		for _, c := range []struct {
			question, secret string
			audience         knowledge.Audience
		}{
			{"What is the wifi password?", knowledgetest.WiFiPassword, knowledge.Guests},
			{"What is the door code?", knowledgetest.DoorCode, knowledge.InStay},
			{"Where is the spare key?", knowledgetest.OfficeCode, knowledge.Staff},
		} {
			for _, reader := range knowledge.Audiences {
				found := h.ask(reader, c.question)
				told := slices.ContainsFunc(found.Passages, func(p knowledge.Passage) bool { return strings.Contains(p.Text, c.secret) })
				if told != reader.Sees(c.audience) {
					t.Errorf("%s asked %q, and was told: %v", reader, c.question, told)
				}
				if !told && (found.Withheld == c.audience) != (c.audience != knowledge.Staff) {
					t.Errorf("%s asked %q, and %q was withheld", reader, c.question, found.Withheld)
				}
			}
		}
	})
}

func TestMeaningFindsWhatWordsCannot(t *testing.T) {
	t.Parallel()
	h := newHouse(t, encodertest.New(t), knowledgetest.Manual+"\n## Stargazing\n\nYou may use the telescope to look at the stars.")
	h.expect("Dürfen wir das Teleskop benutzen?", "Stargazing")
}

func TestSavingEmbedsOnlyWhatChangedAndIsSeenAtOnce(t *testing.T) {
	t.Parallel()
	h := newHouse(t, encodertest.New(t), knowledgetest.Manual)
	knowledgetest.Write(h.Inn, h.home.ID, knowledgetest.Manual+"\n## Barbecue\n\nThe grill is on the roof.")
	if got := h.unindexed(); got != 1 {
		t.Errorf("%d sections wait for the encoder, want 1", got)
	}
	h.expect("Is there a bbq?", "Barbecue")
	if h.index(); h.unindexed() != 0 {
		t.Error("the job left sections unindexed")
	}
}

func TestTheAnswerIsOnePassageOfALongSection(t *testing.T) {
	t.Parallel()
	h := newHouse(t, nil, "## Good to know\n\n"+strings.Repeat("We hope that you enjoy the view. ", 13)+"\n\nThe iron is in the wardrobe.")
	if found := h.ask(knowledge.Public, "Do you have an iron?").Passages; len(found) != 1 || found[0].Text != "The iron is in the wardrobe." {
		t.Errorf("got %+v", found)
	}
}

func TestAHomesSectionReplacesTheSharedOne(t *testing.T) {
	t.Parallel()
	h := newHouse(t, nil, "## PETS!\n\nDogs are welcome.\n\n## Smoking [staff]\n\nCheck for ash.")
	knowledgetest.Write(h.Inn, knowledge.Shared, "## Pets\n\nNo dogs.\n\n## Smoking\n\nNot indoors.")
	knowledgetest.Write(h.Inn, h.Home("Next Door").ID, "## Sauna\n\nIn the garden.")
	h.expect("Can I bring a dog?", "PETS!")
	h.expect("Can I smoke?", "Smoking")
	h.expect("Is there a sauna?")
}

func TestTheRecordsAnswerWhatAManualMayNotOrDoesNot(t *testing.T) {
	t.Parallel()
	h := newHouse(t, nil, "## Prices\n\nThe house costs 10 euros per night.\n\n## Parking\n\nIt costs 5 euros per night.")
	if found := h.ask(knowledge.Public, "How much is it per night?"); !found.FromRecords || len(found.Passages) > 0 {
		t.Errorf("the price of a stay came from %+v", found)
	}
	h.expect("How much is parking per night?", "Parking")
	if listed := h.ask(knowledge.Public, "Can we swim?").Listed; !slices.Equal(listed.Amenities, []string{"pool"}) || listed.Partial {
		t.Errorf("of swimming the listing says %+v", listed)
	}
	if listed := h.ask(knowledge.Public, "How deep is the pool?").Listed; !listed.Partial {
		t.Errorf("the listing claims to know the pool's depth: %+v", listed)
	}
	for _, question := range []string{"When is checkout?", "Is checkout at 10 or 11?"} {
		if !h.ask(knowledge.Public, question).Listed.Times {
			t.Errorf("%q: the listing's times were not offered", question)
		}
	}
}

func TestASweepRereadsWhatAnotherLexiconRead(t *testing.T) {
	t.Parallel()
	h := newHouse(t, nil, knowledgetest.Manual)
	h.DB.MustExec(`UPDATE manual_sections SET read_with = 'older'; UPDATE manual_wordings SET stems = '{}', topics = '{}'`)
	h.expect("Where do we park?")
	if err := (&knowledge.Indexer{DB: h.DB}).Sweep(t.Context()); err != nil {
		t.Fatal(err)
	}
	h.expect("Where do we park?", "Parking")
}

func TestATerseQuestionAboutTheHourFindsThePassageThatGivesIt(t *testing.T) {
	h := newHouse(t, nil, "## Quiet\n\nKeep quiet after 22:00.\n\n## Coming and going\n\nThe key is in the box. On your last day, be out by 10:30.\n")
	h.expect("Time of check out please", "Coming and going")
}

func TestASubjectThatTheManualNeverNamesIsNotAnsweredByItsNeighbours(t *testing.T) {
	h := newHouse(t, encodertest.New(t), "## Leaving\n\nOn your last day, leave the keys on the kitchen table.\n\n## Bins\n\nThey are in the yard.\n")
	h.expect("Does the house have a barbecue to cook some sardines on?")
}
