package i18n

import (
	"slices"
	"testing"
	"testing/fstest"

	"cloud.google.com/go/civil"

	"innkeep/internal/money"
)

func sample() *Catalogue {
	return MustLoad(fstest.MapFS{
		"messages/a.en.yaml": {Data: []byte("stay:\n  hello: Hello {{.Name}}\n  nights:\n    one: one night\n    other: '{{.Count}} nights'\n")},
		"messages/a.de.yaml": {Data: []byte("stay:\n  hello: Hallo\n")},
	})
}

func TestMessagesDatesAndMoneyAreWordedInTheLanguage(t *testing.T) {
	en, de := sample().In("xx"), sample().In("de")
	may := func(day int) civil.Date { return civil.Date{Year: 2027, Month: 5, Day: day} }
	price := money.Amount{Minor: 46000, Currency: "EUR"}
	for _, c := range [][2]string{
		{en.T("stay.hello", "Name", "{{.Name}} <b>"), "Hello {{.Name}} <b>"},
		{en.N("stay.nights", 1), "one night"},
		{de.N("stay.nights", 3), "3 nights"},
		{en.T("no.such"), "no.such"},
		{en.Range(may(10), may(13)), "Mon 10 May – Thu 13 May 2027"},
		{de.Date(may(10)), "Mo., 10. Mai 2027"},
		{en.Money(price), "€460.00"},
		{de.Money(price), "460,00\u00a0€"},
		{de.List([]string{"a", "b", "c"}), "a, b und c"},
		{Fold("Größe À l’Œil"), "grosse a l'oeil"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestGapsNamesWhatATranslationLacks(t *testing.T) {
	gaps := sample().Gaps()
	for _, want := range []string{"de has other blanks in stay.hello", "de lacks stay.nights", "fr lacks stay.hello"} {
		if !slices.Contains(gaps, want) {
			t.Errorf("%q is not among %q", want, gaps)
		}
	}
	if gaps := calendar.Gaps(); len(gaps) > 0 {
		t.Error(gaps)
	}
}
