// Package rig runs the real program in processes of its own, on a durable
// PostgreSQL, and talks to it over HTTP on loopback. The benchmarks and the
// fault simulation stand on it.
package rig

import (
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	_ "innkeep/cmd/innkeep/app" // so that go test forgets a cached result when the program changes
	"innkeep/internal/clock"
	"innkeep/internal/postgres/pgtest"
	"innkeep/internal/postgres/private"
)

// Start is the Monday morning at which a rig's clock starts.
var Start = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

// Program is the path of a built innkeep.
type Program string

// Build compiles the program, with the race detector if the caller has it.
func Build(tb testing.TB) Program {
	tb.Helper()
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	path := filepath.Join(tb.TempDir(), "innkeep")
	build := exec.CommandContext(tb.Context(), "go", "build", "-buildvcs=false", fmt.Sprint("-race=", race), "-o", path, "innkeep/cmd/innkeep") //nolint:gosec // The path is our own.
	if output, err := build.CombinedOutput(); err != nil {
		tb.Fatalf("build innkeep: %v\n%s", err, output)
	}
	return Program(path)
}

// Rig is one database, and the clock that its instances share.
type Rig struct {
	Postgres *private.Server
	DB       *sqlx.DB
	Clock    *clock.Clock // an instance reads it when it starts

	tb      testing.TB
	program Program
}

// New starts an empty database for the rest of the test.
func (p Program) New(tb testing.TB) *Rig {
	tb.Helper()
	server, err := private.Start(tb.Context(), private.Options{Dir: tb.TempDir(), Progress: io.Discard})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = server.Stop() })
	return &Rig{Postgres: server, DB: pgtest.Open(tb, server.URL()), Clock: clock.StartingAt(Start), tb: tb, program: p}
}
