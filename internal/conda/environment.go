// Package conda installs programs and libraries from conda-forge into the cache
// folder. Each environment is installed once, however many processes ask for
// it together, and one that was interrupted is never taken for complete.
package conda

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	completeMark     = ".complete"
	lockPoll         = 100 * time.Millisecond
	progressInterval = 5 * time.Second
)

// Environment is a set of conda-forge packages, such as "postgresql=18".
type Environment struct {
	Name     string
	Packages []string
}

// Installed returns the environment's folder, which holds bin and lib, and
// whether it has been installed there. Other packages give another folder.
func (e Environment) Installed() (prefix string, ok bool) {
	cache, err := cachePath()
	if err != nil {
		return "", false
	}
	sum := sha256.Sum256([]byte(strings.Join(e.Packages, " ")))
	prefix = filepath.Join(cache, fmt.Sprintf("%s-%x", e.Name, sum[:4]))
	_, err = os.Stat(filepath.Join(prefix, completeMark))
	return prefix, err == nil
}

// Install returns the environment's folder, installing it first if need be.
// It writes whole lines to progress, and none if there is nothing to do.
func (e Environment) Install(ctx context.Context, progress io.Writer) (prefix string, err error) {
	if prefix, ok := e.Installed(); ok {
		return prefix, nil
	}
	cache, err := CacheDir()
	if err != nil {
		return "", err
	}
	fmt.Fprintf(progress, "Installing %s from conda-forge into %s (first start only)\n", strings.Join(e.Packages, ", "), cache)
	defer reportWaiting(progress, e.Name)()

	lock := flock.New(filepath.Join(cache, "install.lock"))
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return "", fmt.Errorf("lock the cache folder: %w", err)
	}
	defer lock.Close()
	prefix, ok := e.Installed()
	if ok {
		return prefix, nil
	}
	if err := e.create(ctx, cache, prefix); err != nil {
		return "", fmt.Errorf("install %s: %w", e.Name, err)
	}
	return prefix, nil
}

// create installs in place, because a conda environment cannot be moved.
func (e Environment) create(ctx context.Context, cache, prefix string) error {
	installer, err := findInstaller(ctx, cache)
	if err != nil {
		return err
	}
	if err := os.RemoveAll(prefix); err != nil {
		return err
	}
	args := []string{"create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"}
	cmd := exec.CommandContext(ctx, installer, append(args, e.Packages...)...) //nolint:gosec // The installer is one of a fixed list.
	if os.Getenv("MAMBA_ROOT_PREFIX") == "" {                                  // Keeps micromamba's downloads out of the home folder.
		cmd.Env = append(os.Environ(), "MAMBA_ROOT_PREFIX="+filepath.Join(cache, "mamba"))
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(installer), err, output)
	}
	return os.WriteFile(filepath.Join(prefix, completeMark), nil, 0o600)
}

// reportWaiting shows signs of life until the function it returns is called.
func reportWaiting(progress io.Writer, name string) (stop func()) {
	done := make(chan struct{})
	go func() {
		for waited := progressInterval; ; waited += progressInterval {
			select {
			case <-done:
				return
			case <-time.After(progressInterval):
				fmt.Fprintf(progress, "  still installing %s (%s)\n", name, waited)
			}
		}
	}()
	return func() { done <- struct{}{} }
}
