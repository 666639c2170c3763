package pgtest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"innkeep/internal/postgres/private"
)

// The keeper is a second copy of a test binary. It owns the shared server, so
// that the server outlives any one package's tests but not the whole run.
const (
	keeperVariable = "INNKEEP_PGTEST_KEEPER"
	idleSeconds    = 45 // Long enough for the next package to be compiled.
)

func init() { //nolint:gochecknoinits // It must take over before the tests run, in packages with no TestMain.
	if os.Getenv(keeperVariable) == "" {
		return
	}
	if err := keep(); err != nil {
		fmt.Fprint(os.Stdout, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// startKeeper returns the address of the server that a new keeper has started.
func startKeeper(ctx context.Context) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, self) //nolint:gosec // It is this program.
	cmd.Env = append(os.Environ(), keeperVariable+"=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := cmd.Start(); err != nil {
		return "", err
	}
	answer, err := io.ReadAll(pipe)
	if err != nil {
		return "", err
	}
	if !strings.HasPrefix(string(answer), "postgres://") {
		return "", fmt.Errorf("start PostgreSQL: %s", answer)
	}
	return string(answer), nil
}

// keep runs the server, prints its address, and removes it once it is idle.
func keep() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	server, err := private.Start(ctx, private.Options{Dir: inHome("data"), Progress: io.Discard, Disposable: true})
	if err != nil {
		return err
	}
	fmt.Fprint(os.Stdout, server.URL())
	_ = os.Stdout.Close() // Ends the answer.
	awaitIdle(ctx, server)
	return errors.Join(server.Stop(), os.RemoveAll(inHome("data")))
}

// awaitIdle returns with inUse locked, so a late test waits for a new server
// rather than joining one that is stopping.
func awaitIdle(ctx context.Context, server *private.Server) {
	idle := 0 // seconds in a row with no test process
	for {
		if alone, _ := inUse.TryLock(); alone {
			idle++
			if idle >= idleSeconds {
				return
			}
			_ = inUse.Unlock()
		} else {
			idle = 0
		}
		select {
		case <-ctx.Done():
			return
		case <-server.Exited():
			return
		case <-time.After(time.Second):
		}
	}
}
