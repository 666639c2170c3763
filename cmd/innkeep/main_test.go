package main

import (
	"bytes"
	"context"
	"strings"
	"sync"
	"testing"
	"time"
)

// output may be read while a command writes to it.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

type environment map[string]string

// process is a command running inside the test.
type process struct {
	t *testing.T
	output
	interrupt context.CancelFunc
	ended     chan struct{}
	exitCode  int
}

// start runs a command, without the encoder, until it ends or the test does.
func start(t *testing.T, env environment, args ...string) *process {
	ctx, interrupt := context.WithCancel(t.Context())
	p := &process{t: t, interrupt: interrupt, ended: make(chan struct{})}
	getenv := func(name string) string {
		if value, set := env[name]; set || name != "INNKEEP_ENCODER" {
			return value
		}
		return "off"
	}
	go func() {
		defer close(p.ended)
		p.exitCode = run(ctx, console{p, p, getenv}, args)
	}()
	t.Cleanup(func() { <-p.ended })
	return p
}

// expect waits for the command to end, and checks how it did.
func (p *process) expect(exitCode int, phrases ...string) {
	p.t.Helper()
	<-p.ended
	if p.exitCode != exitCode {
		p.t.Fatalf("exit code %d, want %d:\n%s", p.exitCode, exitCode, p)
	}
	for _, phrase := range phrases {
		if !strings.Contains(p.String(), phrase) {
			p.t.Errorf("the output lacks %q:\n%s", phrase, p)
		}
	}
}

func (p *process) stop() {
	p.t.Helper()
	p.interrupt()
	p.expect(0)
}

// printed waits for the command to print a word that holds part, and returns that word.
func (p *process) printed(part string) string {
	p.t.Helper()
	for ended := false; !ended; {
		select {
		case <-p.ended:
			ended = true
		case <-time.After(20 * time.Millisecond):
		}
		for word := range strings.FieldsSeq(p.String()) {
			if strings.Contains(word, part) {
				return word
			}
		}
	}
	p.t.Fatalf("the command ended without printing %q:\n%s", part, p)
	return ""
}

func TestCommandLine(t *testing.T) {
	for _, test := range []struct {
		line     string
		exitCode int
		says     string
	}{
		{"", exitUsage, "Usage: innkeep COMMAND"},
		{"--help", 0, "restore FILE"},
		{"help serve", 0, "--addr HOST:PORT"},
		{"backup --help", 0, "--data DIR"},
		{"version", 0, "innkeep development (go"},
		{"--version", 0, "innkeep development (go"},
		{"serv", exitUsage, `there is no command "serv"`},
		{"serve --port 80", exitUsage, "not defined: -port"},
		{"serve now", exitUsage, `unexpected argument "now"`},
		{"serve --addr 8080", exitFailure, "missing port"},
		{"backup", exitUsage, "FILE is missing"},
		{"backup a.zip --data nowhere", exitFailure, "there is no database in nowhere"},
		{"restore main.go", exitFailure, "not an Innkeep backup"},
		{"invite --email ana@example.com", exitFailure, "both --operator and --email"},
		{"demo --addr 0.0.0.0:0", exitFailure, "loopback only"},
		{"demo --fresh --data mine", exitFailure, "never one named by --data"},
	} {
		t.Run(test.line, func(t *testing.T) {
			start(t, nil, strings.Fields(test.line)...).expect(test.exitCode, test.says)
		})
	}
}
