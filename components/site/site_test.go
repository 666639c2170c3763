package site

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"innkeep/internal/i18n"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	if gaps := Catalogue.Gaps(); len(gaps) > 0 {
		t.Error(gaps)
	}
}

// An unknown key would be shown to a guest as it is.
func TestEveryKeyInAViewHasAMessage(t *testing.T) {
	views, err := filepath.Glob("*.templ")
	if err != nil || len(views) == 0 {
		t.Fatalf("found %d views, %v", len(views), err)
	}
	use := regexp.MustCompile(`\bf\.[TN]\("([a-z_.]*[a-z])"`)
	for _, view := range views {
		source, err := os.ReadFile(view)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range use.FindAllSubmatch(source, -1) {
			if key := string(match[1]); !Catalogue.In(i18n.English).Has(key) {
				t.Errorf("%s uses %s, which has no message", view, key)
			}
		}
	}
}

func TestPickingADay(t *testing.T) {
	day, nights := staystest.Day, staystest.Nights
	arriving := stays.Nights{CheckIn: day("2027-07-05")}
	for name, c := range map[string]struct {
		chosen stays.Nights
		press  string
		want   stays.Nights
	}{
		"starts a stay":                  {stays.Nights{}, "2027-07-05", arriving},
		"ends it":                        {arriving, "2027-07-08", nights("2027-07-05", "2027-07-08")},
		"ends it as another guest comes": {arriving, "2027-07-10", nights("2027-07-05", "2027-07-10")},
		"never spans taken nights":       {arriving, "2027-07-14", stays.Nights{CheckIn: day("2027-07-14")}},
		"moves the start back":           {arriving, "2027-07-02", stays.Nights{CheckIn: day("2027-07-02")}},
		"starts again after a whole one": {nights("2027-07-01", "2027-07-03"), "2027-07-05", arriving},
	} {
		calendar := Calendar{Today: day("2027-06-07"), Taken: []stays.Nights{nights("2027-07-10", "2027-07-13")}, Trip: Trip{Nights: c.chosen}}
		if got := calendar.Pick(day(c.press)).Nights; got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAnyColourIsMadeLegible(t *testing.T) {
	levels := []int{0, 0x40, 0x80, 0xcc, 0xff}
	for i := range 125 {
		hex := fmt.Sprintf("#%02x%02x%02x", levels[i%5], levels[i/5%5], levels[i/25])
		p := PaletteOf(hex)
		contrasts := []float64{
			p.Light.contrast(white), p.Light.contrast(white.towards(p.Light, 0.1)),
			p.Dark.contrast(black), p.Dark.contrast(charcoal.towards(p.Dark, 0.12)),
		}
		if slices.Min(contrasts) < 4.5 {
			t.Errorf("%s gives the contrasts %.1f", hex, contrasts)
		}
	}
	if got := PaletteOf("#1d3fa8").Light.String(); got != "#1d3fa8" {
		t.Errorf("a legible colour became %s", got)
	}
}
