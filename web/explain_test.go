package web

import "testing"

func TestSentence(t *testing.T) {
	for message, want := range map[string]string{
		"nightly_rate: must be more than zero":     "Nightly rate must be more than zero.",
		`check_in_time: "25" is not a time`:        `Check in time: "25" is not a time.`,
		"check_out must be after check_in":         "Checkout must be after check-in.",
		"ana_g@example.com is already in the team": "ana_g@example.com is already in the team.",
		"Is it so?": "Is it so?",
	} {
		if got := sentence(message); got != want {
			t.Errorf("%q became %q, want %q", message, got, want)
		}
	}
}
