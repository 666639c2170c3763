package app

import (
	"os"
	"strings"
	"testing"
)

func read(env map[string]string) (Settings, error) {
	return ReadSettings(func(name string) string { return env[name] })
}

func TestEveryWrongSettingIsNamedAtOnce(t *testing.T) {
	wrong := map[string]string{
		"INNKEEP_BASE_URL":             "https://example.com/desk",
		"INNKEEP_CLOCK":                "tomorrow",
		"INNKEEP_DATABASE_CONNECTIONS": "1",
		"INNKEEP_ENCODER":              "no",
		"INNKEEP_LOG_FORMAT":           "xml",
		"INNKEEP_LOG_LEVEL":            "loud",
		"INNKEEP_SMTP_URL":             "imap://ana:hunter2@localhost",
		"INNKEEP_TRUSTED_PROXIES":      "127.0.0.1, proxy",
	}
	_, err := read(wrong)
	if err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Fatalf("got %v, want an error without the password", err)
	}
	for name := range wrong {
		if !strings.Contains(err.Error(), name+": ") {
			t.Errorf("%s is not named in:\n%v", name, err)
		}
	}
}

func TestSettingsAreTidied(t *testing.T) {
	s, err := read(map[string]string{
		"INNKEEP_BASE_URL": " https://stays.example.com/\r", "INNKEEP_RATE_LIMITS": "OFF",
		"INNKEEP_TRUSTED_PROXIES": "127.0.0.1,10.0.0.0/8", "INNKEEP_CLOCK": "2027-03-01T10:00:00Z",
	})
	if err != nil {
		t.Fatal(err)
	}
	if s.BaseURL != "https://stays.example.com" || !s.RateLimitsOff || s.Clock.Now().Year() != 2027 || s.Mail != nil ||
		len(s.TrustedProxies) != 2 || s.TrustedProxies[0].String() != "127.0.0.1/32" {
		t.Errorf("got %+v", s)
	}
}

func TestEverySettingIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	_, _ = ReadSettings(func(name string) string {
		if !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("docs/settings.md does not describe %s", name)
		}
		return "on" // so that settings which depend on another are read too
	})
}
