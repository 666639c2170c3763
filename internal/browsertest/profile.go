package browsertest

import (
	"os"
	"path/filepath"
	"testing"
)

// strictProfile returns a new profile's folder. It blocks third-party cookies, as many guests' browsers do.
func strictProfile(t testing.TB) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "innkeep-chromium-") //nolint:usetesting // Chromium's helpers may still write to it at the end, which fails TempDir's cleanup.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	if err := os.Mkdir(filepath.Join(dir, "Default"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "Default", "Preferences"), []byte(`{"profile":{"cookie_controls_mode":1}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}
