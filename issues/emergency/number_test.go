package emergency

import "testing"

func TestNumber(t *testing.T) {
	for _, c := range []struct {
		zone, hazard, want string
		known              bool
	}{
		{"Atlantic/Azores", "gas", "112", true},
		{"Europe/London", "fire", "999", true},
		{"America/Denver", "medical", "911", true},
		{"US/Eastern", "flood", "911", true},
		{"Australia/Perth", "fire", "000", true},
		{"America/Sao_Paulo", "gas", "193", true},
		{"America/Sao_Paulo", "medical", "192", true},
		{"America/Sao_Paulo", "intruder", "190", true},
		{"UTC", "fire", Anywhere, false},
	} {
		if got, known := Number(c.zone, c.hazard); got != c.want || known != c.known {
			t.Errorf("%s in %s: got %s, %t", c.hazard, c.zone, got, known)
		}
	}
}
