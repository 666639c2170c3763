package private_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"innkeep/internal/postgres"
	"innkeep/internal/postgres/pgtest"
	"innkeep/internal/postgres/private"
)

const victimVariable = "PRIVATE_TEST_VICTIM"

// TestMain lets the test binary stand in for an Innkeep that will be killed.
func TestMain(m *testing.M) {
	dir := os.Getenv(victimVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	if _, err := private.Start(context.Background(), options(dir)); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("started")
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func options(dir string) private.Options {
	return private.Options{Dir: dir, Progress: io.Discard}
}

func startVictim(t *testing.T, dir string) *exec.Cmd {
	t.Helper()
	victim := exec.Command(os.Args[0])
	victim.Env = append(os.Environ(), victimVariable+"="+dir)
	_, _ = victim.StdinPipe()
	output, _ := victim.StdoutPipe()
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	if line, _ := bufio.NewReader(output).ReadString('\n'); line != "started\n" {
		t.Fatalf("the first server: %s", line)
	}
	return victim
}

func TestAFoldersLife(t *testing.T) {
	closed := filepath.Join(t.TempDir(), "closed to others, like root's home")
	if err := os.MkdirAll(filepath.Join(closed, "data", "postgres.draft-interrupted"), 0o700); err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(closed, "data")
	victim := startVictim(t, dir)

	url, ok := private.Locate(dir)
	if !ok {
		t.Error("the running server was not found")
	}
	pgtest.Open(t, url).MustExec(`CREATE EXTENSION vector; CREATE TABLE kept AS SELECT 7 AS n`)
	if _, err := postgres.Open(t.Context(), strings.Replace(url, "@", "x@", 1), postgres.Options{}); err == nil {
		t.Error("a wrong password was let in")
	}
	if _, err := private.Start(t.Context(), options(dir)); !errors.Is(err, private.ErrInUse) {
		t.Errorf("a second start on the folder got %v", err)
	}

	_ = victim.Process.Kill()
	_ = victim.Wait()
	server, err := private.Start(t.Context(), options(dir))
	if err != nil {
		t.Fatalf("taking over: %v", err)
	}
	db := pgtest.Open(t, server.URL())
	db.MustExec(`UPDATE kept SET n = n + $1`, 1)
	if err := server.Crash(t.Context()); err != nil {
		t.Errorf("after the database's own crash: %v", err)
	}
	var n int
	if err := db.Get(&n, `SELECT n FROM kept`); err != nil || n != 8 {
		t.Errorf("after both crashes, read %d, %v", n, err)
	}

	if err := server.Stop(); err != nil {
		t.Error(err)
	}
	if _, ok := private.Locate(dir); ok || db.Ping() == nil {
		t.Error("the server is still there after Stop")
	}
}
