package conda

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

// fakeInstaller puts a micromamba first on PATH that logs its runs, and fails
// half-way for as long as the file "broken" exists beside it.
func fakeInstaller(t *testing.T) (dir string) {
	t.Helper()
	dir = t.TempDir()
	script := `#!/bin/sh
echo run >> "${0%/*}/runs"
mkdir "$5" || exit 2
if [ -e "${0%/*}/broken" ]; then echo "no route to the channel"; exit 1; fi
`
	if err := os.WriteFile(filepath.Join(dir, "micromamba"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("INNKEEP_CACHE", t.TempDir())
	return dir
}

var example = Environment{Name: "example", Packages: []string{"example=1"}}

func TestInstallsOnceForManyCallers(t *testing.T) {
	dir := fakeInstaller(t)
	var callers errgroup.Group
	for range 4 {
		callers.Go(func() error {
			_, err := example.Install(t.Context(), io.Discard)
			return err
		})
	}
	if err := callers.Wait(); err != nil {
		t.Fatal(err)
	}
	var progress strings.Builder
	if _, err := example.Install(t.Context(), &progress); err != nil || progress.Len() > 0 {
		t.Errorf("a later start said %q, %v", &progress, err)
	}
	if runs, _ := os.ReadFile(filepath.Join(dir, "runs")); string(runs) != "run\n" {
		t.Errorf("the installer's runs: %q", runs)
	}
}

func TestAFailedInstallationIsDoneAgain(t *testing.T) {
	broken := filepath.Join(fakeInstaller(t), "broken")
	if err := os.WriteFile(broken, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := example.Install(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), "no route") {
		t.Errorf("got %v, want the installer's reason", err)
	}
	if _, ok := example.Installed(); ok {
		t.Error("half an environment counts as installed")
	}
	_ = os.Remove(broken)
	if _, err := example.Install(t.Context(), io.Discard); err != nil {
		t.Error(err)
	}
}

func TestMicromambaMustMatchItsChecksum(t *testing.T) {
	for served, accepted := range map[string]bool{"the program": true, "something else": false} {
		release := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".sha256") {
				fmt.Fprintf(w, "%x\n", sha256.Sum256([]byte("the program")))
				return
			}
			fmt.Fprint(w, served)
		}))
		path := filepath.Join(t.TempDir(), "micromamba")
		err := fetchMicromamba(t.Context(), release.URL, path)
		release.Close()
		if _, missing := os.Stat(path); (err == nil) != accepted || (missing == nil) != accepted {
			t.Errorf("serving %q: error %v, file %v", served, err, missing)
		}
	}
}
