package rig

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	adminToken   = "admin-token-of-the-rig"
	startTimeout = 10 * time.Minute // The encoder may have to be downloaded.
	pollInterval = 25 * time.Millisecond
)

var servingLine = regexp.MustCompile(`msg=serving .* address=(\S+) .* metrics=(\S+)\n`)

// Instance is one "innkeep serve". It may be called from any goroutine, and started and ended from one.
type Instance struct {
	metricsURL string
	rig        *Rig
	settings   []string
	logPath    string
	address    atomic.Pointer[string]
	process    *os.Process
	exited     chan error
}

// Serve starts an instance for the rest of the test. Each setting is NAME=value.
// Unless they say otherwise, it has no encoder and no rate limits.
func (r *Rig) Serve(settings ...string) *Instance {
	r.tb.Helper()
	in := &Instance{rig: r, settings: settings, logPath: filepath.Join(r.tb.TempDir(), "log")}
	r.tb.Cleanup(in.Kill)
	if err := in.Start(r.tb.Context()); err != nil {
		r.tb.Fatal(err)
	}
	return in
}

// Start runs an instance that has been ended, on a new port, and returns once it serves.
func (in *Instance) Start(ctx context.Context) error {
	path, err := program()
	if err != nil {
		return err
	}
	earlier := len(in.Log())
	log, err := os.OpenFile(in.logPath, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := exec.CommandContext(context.WithoutCancel(ctx), path, "serve", "--addr", "127.0.0.1:0") //nolint:gosec // We built it.
	cmd.Env, cmd.Stderr = in.environment(), log
	if err := cmd.Start(); err != nil {
		return err
	}
	exited := make(chan error, 1)
	in.process, in.exited = cmd.Process, exited
	go func() { exited <- cmd.Wait(); close(exited) }()

	return in.await(ctx, func() bool {
		found := servingLine.FindStringSubmatch(in.Log()[earlier:])
		if found != nil {
			in.address.Store(&found[1])
			in.metricsURL = found[2]
		}
		return found != nil
	})
}

// environment leaves out the user's own settings, which may name a real mail server or model.
func (in *Instance) environment() []string {
	inherited := slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, "INNKEEP_") && !strings.HasPrefix(setting, "INNKEEP_CACHE=") && !strings.HasPrefix(setting, "INNKEEP_ENCODER_")
	})
	return slices.Concat(inherited, []string{
		"DATABASE_URL=" + in.rig.Postgres.URL(), "INNKEEP_CLOCK=" + in.rig.Clock.Now().Format(time.RFC3339Nano),
		"INNKEEP_ADMIN_TOKEN=" + adminToken, "INNKEEP_METRICS_ADDR=127.0.0.1:0", "INNKEEP_RATE_LIMITS=off", "INNKEEP_ENCODER=off",
	}, in.settings)
}

// Readiness is the answer of /readyz.
type Readiness struct {
	Encoder  string
	Indexing int
}

// Readiness asks the instance how it is.
func (in *Instance) Readiness(ctx context.Context) (r Readiness, err error) {
	err = in.Call(ctx, Request{Method: http.MethodGet, Path: "/readyz"}, &r)
	return r, err
}

// AwaitEncoder returns once the encoder has loaded and embedded every manual.
func (in *Instance) AwaitEncoder(ctx context.Context) error {
	var r Readiness
	err := in.await(ctx, func() (settled bool) {
		var err error
		r, err = in.Readiness(ctx)
		return err == nil && r.Encoder != "loading" && r.Indexing == 0
	})
	if err == nil && r.Encoder != "ready" {
		return fmt.Errorf("the encoder is absent:\n%s", in.Log())
	}
	return err
}

func (in *Instance) await(ctx context.Context, holds func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for !holds() {
		select {
		case <-in.exited:
			return fmt.Errorf("innkeep exited; its log ends:\n%s", in.lastWords())
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollInterval):
		}
	}
	return nil
}

// Kill ends the instance with SIGKILL.
func (in *Instance) Kill() { _ = in.end(syscall.SIGKILL) }

// Stop sends SIGTERM, and returns an error unless the instance ends well.
func (in *Instance) Stop() error { return in.end(syscall.SIGTERM) }

func (in *Instance) end(signal syscall.Signal) error {
	if in.process == nil {
		return nil
	}
	if err := errors.Join(in.process.Signal(signal), <-in.exited); err != nil {
		return fmt.Errorf("%w; its log ends:\n%s", err, in.lastWords())
	}
	return nil
}

func (in *Instance) lastWords() string {
	log := in.Log()
	return log[max(0, len(log)-2000):]
}

// URL is where the instance listens, or last did.
func (in *Instance) URL() string { return "http://" + *in.address.Load() }

// PID is the instance's process id.
func (in *Instance) PID() int { return in.process.Pid }

// Log returns all that the instance has logged, over all its starts.
func (in *Instance) Log() string {
	text, _ := os.ReadFile(in.logPath) // There is none before the first start.
	return string(text)
}
