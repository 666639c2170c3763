package roster

import (
	"testing"
	"time"
)

func TestHoursAreReadAsTheyAreWritten(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "",
		"14:00-18:00, 09:00 – 13:00": "09:00-13:00, 14:00-18:00",
		"09:00-13:00,12:00-15:00":    "09:00-15:00",
		"22:00-00:00":                "22:00-24:00",
	} {
		shifts, err := ParseShifts(time.Monday, text)
		if got := (Profile{Shifts: shifts}).Hours(time.Monday); err != nil || got != want {
			t.Errorf("%q: %q, %v", text, got, err)
		}
	}
	for _, text := range []string{"mornings", "18:00-09:00", "09:00", "09:00-25:00"} {
		if _, err := ParseShifts(time.Monday, text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
