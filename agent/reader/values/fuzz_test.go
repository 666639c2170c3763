package values

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/i18n"
)

var situations = []string{"opening", "list", "stay", "in may", "until when", "how many", "where", "what time", "what name", "what code"}

func FuzzRead(f *testing.F) {
	for i, e := range examples() {
		f.Add(e.text, uint8(i), uint8(i/len(i18n.Languages)))
	}
	for _, text := range []string{"", "\xff\x00", "\u0301", "99999999999999999999 nights", "0/0/0 - 00:99", strings.Repeat("1 - ", 5000)} {
		f.Add(text, uint8(0), uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, language, place uint8) {
		c := situation(t, i18n.Languages[int(language)%len(i18n.Languages)], situations[int(place)%len(situations)])
		checkPromises(t, text, c)
	})
}

// TestWordSalad reaches the rules with orders of words that random bytes would not.
func TestWordSalad(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	words := map[i18n.Language][]string{}
	for _, e := range examples() {
		words[e.language] = append(words[e.language], strings.Fields(e.text)...)
	}
	for range 5000 {
		language := i18n.Languages[random.IntN(len(i18n.Languages))]
		salad := make([]string, 1+random.IntN(12))
		for i := range salad {
			salad[i] = words[language][random.IntN(len(words[language]))]
		}
		checkPromises(t, strings.Join(salad, " "), situation(t, language, situations[random.IntN(len(situations))]))
	}
}

// checkPromises holds the grammar to what its callers rely on, whatever the text.
func checkPromises(t *testing.T, text string, c Context) {
	t.Helper()
	v := Read(text, c)
	if again := Read(text, c); !reflect.DeepEqual(v, again) {
		t.Fatalf("%q read as %+v, then as %+v", text, v, again)
	}
	stay := v.Dates.Apply(c.Current)
	for _, d := range []civil.Date{v.Dates.CheckIn, v.Dates.CheckOut, v.Dates.Around, v.Visit.Day, stay.CheckIn, stay.CheckOut} {
		if !d.IsZero() && (!d.IsValid() || d.Year < 1900 || d.Year > 2200) {
			t.Fatalf("%q gave the date %s", text, d)
		}
	}
	if min(v.Dates.Nights, v.Party.Guests, v.Budget.Max, v.Bedrooms) < 0 {
		t.Fatalf("%q gave a negative amount: %s", text, describe(v))
	}
	if v.Visit.From < 0 || v.Visit.From > v.Visit.Until || v.Visit.Until >= 24*time.Hour {
		t.Fatalf("%q gave the times %s to %s", text, v.Visit.From, v.Visit.Until)
	}
	for _, part := range append(Clauses(text, c.Language), v.UnknownPlace, v.Dates.Impossible) {
		if !strings.Contains(text, part) {
			t.Fatalf("%q gave %q, which was not typed", text, part)
		}
	}
}
