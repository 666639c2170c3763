package secret_test

import (
	"strings"
	"testing"

	"innkeep/internal/i18n"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/secret"
)

func TestFind(t *testing.T) {
	for _, c := range []struct{ title, body, want string }{
		{"Arrival", "Type 204816 on the keypad.", "204816"},
		{"Getting in", "Push hard. It is **4 8 2 1**.", "4 8 2 1"},
		{"Shed", "There is a key box. Turn the dials to 12-40-07.", "12-40-07"},
		{"Arrival", "Gate code: C1979#", "C1979#"},
		{"Internet", "The password is sunshine.", "sunshine"},
		{"Internet", "Password:\n\nblue-heron", "blue-heron"},
		{"Internet", "The password is sunshine and the router is in the hall.", "sunshine"},
		{"Wi-Fi", "Seaview / lobster2024", "lobster2024"},
		{"Facts", "| What | Value |\n|---|---|\n| Wi-Fi password | marmalade |", "marmalade"},
		{"Conexión", "La contraseña es azahar.", "azahar"},
		{"Anreise", "Der Türcode lautet 7719.", "7719"},
		{"Accès", "Le digicode est 25B47.", "25B47"},
		{"Alarm", "Disarm it with 9034.", "9034"},

		{"Internet", "The password is printed on the router.", ""},
		{"Getting in", "The door is locked from 22:00. Call +34 600 123 456 if you are late.", ""},
		{"Keys", "A lost key costs €150.", ""},
		{"Safety", "Leave by the back door and call 112.", ""},
		{"History", "The house was built in 1890.", ""},
		{"Finding the door", "The postcode is 41001.", ""},
	} {
		language := lexicon.Detect(c.title+" "+c.body, i18n.English)
		if got := strings.Join(secret.Find(c.title, c.body, language), ", "); got != c.want {
			t.Errorf("in %q found %q, want %q", c.body, got, c.want)
		}
	}
}
