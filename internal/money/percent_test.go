package money

import "testing"

func TestParsePercent(t *testing.T) {
	for text, want := range map[string]int{"0": 0, "6": 600, "6.5": 650, "7,25 %": 725, "100": 10_000} {
		if got, err := ParsePercent(text); err != nil || got != want {
			t.Errorf("%q is %d, %v; want %d", text, got, err, want)
		}
		if again, _ := ParsePercent(Percent(want)); again != want {
			t.Errorf("%d is written as %q", want, Percent(want))
		}
	}
	for _, text := range []string{"", "-1", "6.125", "six", "1e2"} {
		if got, err := ParsePercent(text); err == nil {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}
