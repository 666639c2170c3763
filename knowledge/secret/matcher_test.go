package secret

import "testing"

func TestASecretIsMatchedWholeAndInAnyCase(t *testing.T) {
	got := Matcher([]string{"2705", "", "270519", "Sol+2705Mar"}).ReplaceAllLiteralString("Gate 2705, door 270519, Wi-Fi SOL+2705mar.", "••••")
	if want := "Gate ••••, door ••••, Wi-Fi ••••."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := Matcher([]string{""}).ReplaceAllLiteralString("Welcome!", "••••"); got != "Welcome!" {
		t.Errorf("with no secret, got %q", got)
	}
}
