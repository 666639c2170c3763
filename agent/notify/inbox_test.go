package notify

import "testing"

func TestASecretIsStruckWholeAndInAnyCase(t *testing.T) {
	got := strike("Gate 2705, door 270519, Wi-Fi SOL+2705mar.", []string{"2705", "", "270519", "Sol+2705Mar"})
	if want := "Gate ••••, door ••••, Wi-Fi ••••."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := strike("Welcome!", []string{""}); got != "Welcome!" {
		t.Errorf("with no secret, got %q", got)
	}
}
