package rig

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	_ "innkeep/cmd/innkeep/app" // so that go test forgets a cached result when the program changes
)

var buildFolder string

// Main runs a package's tests and then removes the program that they built. Call it from TestMain.
func Main(m *testing.M) {
	var err error
	if buildFolder, err = os.MkdirTemp("", "innkeep-rig-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildFolder)
	m.Run()
}

// program returns the path of innkeep, built with the race detector if the caller has it.
var program = sync.OnceValues(func() (string, error) {
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	path := filepath.Join(buildFolder, "innkeep")
	args := []string{"build", "-buildvcs=false", fmt.Sprint("-race=", race), "-o", path, "innkeep/cmd/innkeep"}
	if output, err := exec.CommandContext(context.Background(), "go", args...).CombinedOutput(); err != nil { //nolint:gosec // The path is our own.
		return "", fmt.Errorf("build innkeep: %w\n%s", err, output)
	}
	return path, nil
})
