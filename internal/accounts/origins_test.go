package accounts

import "testing"

func TestOriginOf(t *testing.T) {
	for address, want := range map[string]string{
		"https://www.example.com":            "https://www.example.com",
		"Example.com/rooms?x=1":              "https://example.com",
		"HTTPS://example.com:443/":           "https://example.com",
		"http://localhost:8080":              "http://localhost:8080",
		"münchen.example":                    "https://xn--mnchen-3ya.example",
		"*":                                  "",
		"https://*.example.com":              "",
		"ftp://example.com":                  "",
		"https://example.com;script-src":     "",
		"https://example.com 'unsafe-eval'":  "",
		"https://manager:secret@example.com": "",
		"":                                   "",
	} {
		if got, ok := originOf(address); got != want || ok != (want != "") {
			t.Errorf("originOf(%q) = %q, %t, want %q", address, got, ok, want)
		}
	}
}
