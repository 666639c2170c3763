package values

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"cloud.google.com/go/civil"

	"innkeep/internal/i18n"
)

// A style is one way to write a stay. Its blanks are the days {d} {D}, the months {m} {M} and their numbers {n} {N}, the
// weekdays {w} {W} and the years {y} {Y} of check-in and check-out, and the {nights}.
type style struct {
	pattern  string
	oneMonth bool // it names only one month
}

var styles = map[i18n.Language][]style{
	"en": {
		{"from {d} {m} to {D} {M}", false}, {"{m} {d} - {M} {D}, {Y}", false}, {"leaving on {M} {D} and arriving on {m} {d}", false},
		{"{w} {d} {m} for {nights} nights", false}, {"{d}-{D} {M}", true}, {"{m} {d} to {D}", true}, {"between {d} and {D} {M}", true},
	},
	"es": {
		{"del {d} de {m} al {D} de {M}", false}, {"salida el {W} {D} de {M}, llegada el {w} {d} de {m}", false}, {"{d}/{n} - {D}/{N}", false},
		{"{nights} noches desde el {d} de {m} de {y}", false}, {"del {d} al {D} de {M}", true},
	},
	"pt": {
		{"de {d} de {m} a {D} de {M}", false}, {"chegada {w}, {d} de {m}, saída {W}, {D} de {M}", false}, {"{d}/{n}/{y} até {D}/{N}/{Y}", false},
		{"{nights} noites a partir de {d} de {m}", false}, {"do dia {d} ao dia {D} de {M}", true},
	},
	"fr": {
		{"du {w} {d} {m} au {W} {D} {M}", false}, {"départ le {D} {M}, arrivée le {d} {m}", false}, {"du {d}/{n} au {D}/{N}", false},
		{"{nights} nuits à partir du {d} {m} {y}", false}, {"du {d} au {D} {M}", true},
	},
	"de": {
		{"vom {d}. {m} bis zum {D}. {M}", false}, {"am {D}. {M} abreisen und am {d}. {m} anreisen", false}, {"{d}.{n}.-{D}.{N}.{Y}", false},
		{"ab {w}, {d}. {m} für {nights} Nächte", false}, {"{d}.-{D}. {M}", true},
	},
	"it": {
		{"dal {d} {m} al {D} {M}", false}, {"partenza {W} {D} {M}, arrivo {w} {d} {m}", false}, {"dal {d}/{n} al {D}/{N}", false},
		{"{nights} notti dal {d} {m}", false}, {"dal {d} al {D} {M} {Y}", true},
	},
}

var parties = map[i18n.Language]string{
	"en": "%d adults and %d children", "es": "%d adultos y %d niños", "pt": "%d adultos e %d crianças",
	"fr": "%d adultes et %d enfants", "de": "%d Erwachsene und %d Kinder", "it": "%d adulti e %d bambini",
}

func (s style) render(p i18n.Printer, in, out civil.Date) string {
	return strings.NewReplacer(
		"{d}", fmt.Sprint(in.Day), "{m}", p.Month(in.Month), "{n}", fmt.Sprint(int(in.Month)), "{w}", p.Weekday(in.Weekday()), "{y}", fmt.Sprint(in.Year),
		"{D}", fmt.Sprint(out.Day), "{M}", p.Month(out.Month), "{N}", fmt.Sprint(int(out.Month)), "{W}", p.Weekday(out.Weekday()), "{Y}", fmt.Sprint(out.Year),
		"{nights}", fmt.Sprint(out.DaysSince(in)),
	).Replace(s.pattern)
}

// TestTripsReadBack writes random trips in each language, with their parts in any order and typed with any care. The
// range as Innkeep's own cards spell it is among the styles, since guests paste it back.
func TestTripsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	typings := []func(string) string{strings.TrimSpace, strings.ToUpper, i18n.Fold}
	for _, language := range i18n.Languages {
		printer := i18n.Printer{Language: language}
		for range 1000 {
			now := today.AddDays(random.IntN(1500))
			in := now.AddDays(random.IntN(330))
			out := in.AddDays(1 + random.IntN(28))
			grown, young := 1+random.IntN(9), 1+random.IntN(5)

			dates := printer.Range(in, out)
			if s := styles[language][random.IntN(len(styles[language]))]; !s.oneMonth || in.Month == out.Month {
				dates = s.render(printer, in, out)
			}
			parts := []string{dates, fmt.Sprintf(parties[language], grown, young), "Porto"}
			random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
			text := typings[random.IntN(len(typings))](strings.Join(parts, []string{", ", " ", "\n"}[random.IntN(3)]))

			got := Read(text, Context{Today: now, Language: language, Names: portfolio})
			stay := got.Dates.Apply(Stay{})
			if stay.CheckIn != in || stay.CheckOut != out || got.Party.Guests != grown+young || got.City != "Porto" || len(got.Rest) > 0 {
				t.Fatalf("on %s, %q read as %s, leaving %q", now, text, describe(got), got.Rest)
			}
		}
	}
}

func TestReservationCodesReadBack(t *testing.T) {
	const letters, digits = "ABCDEFGHJKMNPQRSTUVWXYZ", "23456789"
	random := rand.New(rand.NewPCG(3, 4))
	for _, language := range i18n.Languages {
		for range 2000 {
			code := make([]byte, 8)
			for i := range code {
				code[i] = (letters + digits)[random.IntN(len(letters+digits))]
			}
			code[0], code[4] = letters[random.IntN(len(letters))], digits[random.IntN(len(digits))]
			if got := describe(Read("("+string(code)+")", situation(t, language, "stay"))); got != "reservation="+string(code) {
				t.Fatalf("%s: %s read as %q", language, code, got)
			}
		}
	}
}
