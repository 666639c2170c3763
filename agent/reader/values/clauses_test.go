package values

import (
	"slices"
	"strings"
	"testing"

	"innkeep/internal/i18n"
)

func TestClauses(t *testing.T) {
	for _, c := range []struct {
		language   i18n.Language
		text, want string
	}{
		{"en", "the second one, and is there parking?", "the second one|is there parking?"},
		{"en", "We'll take it!! Do you have a cot? Thanks", "We'll take it!!|Do you have a cot?|Thanks"},
		{"en", "me and my wife, 4 to 9 June. ", "me and my wife, 4 to 9 June. "},
		{"en", "J. Park, jo.park@example.com, at 1 p.m. please", "J. Park, jo.park@example.com, at 1 p.m. please"},
		{"es", "El segundo, ¿tiene cuna?", "El segundo|¿tiene cuna?"},
		{"de", "Vom 4. bis 9. Juni, und gibt es WLAN?", "Vom 4. bis 9. Juni|gibt es WLAN?"},
	} {
		if got := Clauses(c.text, c.language); !slices.Equal(got, strings.Split(c.want, "|")) {
			t.Errorf("Clauses(%q) = %q", c.text, got)
		}
	}
}
