package conda

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const (
	micromambaRelease = "https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0"
	maxDownloadBytes  = 64 << 20
	downloadTimeout   = 5 * time.Minute
)

// platforms maps Go's names to conda's.
var platforms = map[string]string{
	"linux/amd64":  "linux-64",
	"linux/arm64":  "linux-aarch64",
	"darwin/amd64": "osx-64",
	"darwin/arm64": "osx-arm64",
}

// findInstaller returns a program that can create environments: one on PATH,
// or else micromamba, fetched from its makers.
func findInstaller(ctx context.Context, cache string) (string, error) {
	fetched := filepath.Join(cache, "micromamba")
	for _, name := range []string{"micromamba", "mamba", "conda", fetched} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	if err := fetchMicromamba(ctx, micromambaRelease, fetched); err != nil {
		return "", fmt.Errorf("none of micromamba, mamba and conda is on PATH, and micromamba could not be fetched (%w): "+
			"put one of them on PATH, or allow downloads from github.com", err)
	}
	return fetched, nil
}

// fetchMicromamba saves this platform's build as path, if it matches the
// checksum that the release publishes.
func fetchMicromamba(ctx context.Context, release, path string) error {
	platform, ok := platforms[runtime.GOOS+"/"+runtime.GOARCH]
	if !ok {
		return fmt.Errorf("it has no build for %s/%s", runtime.GOOS, runtime.GOARCH)
	}
	url := release + "/micromamba-" + platform
	checksum, err := download(ctx, url+".sha256")
	if err != nil {
		return err
	}
	program, err := download(ctx, url)
	if err != nil {
		return err
	}
	if !strings.HasPrefix(string(checksum), fmt.Sprintf("%x", sha256.Sum256(program))) {
		return errors.New("the download does not match its checksum")
	}
	if err := os.WriteFile(path+".part", program, 0o700); err != nil { //nolint:gosec // It is a program.
		return err
	}
	return os.Rename(path+".part", path)
}

func download(ctx context.Context, url string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", url, response.Status)
	}
	return io.ReadAll(io.LimitReader(response.Body, maxDownloadBytes))
}
