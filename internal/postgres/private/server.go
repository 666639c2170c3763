// Package private runs a PostgreSQL of Innkeep's own, with its files in a data
// folder. It listens on loopback only, behind a generated password. One process
// at a time may use a folder, and a server that a crash left running is taken over.
package private

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const (
	startTimeout = 5 * time.Minute // Recovery after a crash may take a while.
	startTries   = 20
	pollInterval = 25 * time.Millisecond
	retryPause   = 500 * time.Millisecond
)

var errExited = errors.New("PostgreSQL stopped while starting")

// Options say where and how a server runs.
type Options struct {
	// Dir is the data folder. It is created if need be.
	Dir string
	// Progress receives lines about slow first-time work.
	Progress io.Writer
	// Disposable gives up durability for speed. It is for tests.
	Disposable bool
}

// Server is a running PostgreSQL. It is not safe for concurrent use.
type Server struct {
	folder     folder
	programs   programs
	lock       *flock.Flock
	disposable bool
	password   string
	port       int
	process    *os.Process
	exited     chan struct{}
}

// Start installs PostgreSQL and creates the database if this is the first
// time, and returns once the server takes connections.
func Start(ctx context.Context, options Options) (*Server, error) {
	s := &Server{folder: folder(options.Dir), disposable: options.Disposable}
	var err error
	if s.lock, err = s.folder.claim(ctx); err != nil {
		return nil, err
	}
	if err := s.prepareAndRun(ctx, options.Progress); err != nil {
		_ = s.lock.Close()
		return nil, err
	}
	return s, nil
}

func (s *Server) prepareAndRun(ctx context.Context, progress io.Writer) (err error) {
	if s.programs, err = install(ctx, progress); err != nil {
		return err
	}
	if s.password, err = s.ensureCluster(ctx, progress); err != nil {
		return fmt.Errorf("create the database in %s: %w", s.folder, err)
	}
	return s.run(ctx, freePort)
}

// URL is the address of the server's database, password included.
func (s *Server) URL() string { return address(s.password, s.port) }

// Exited is closed when the server has stopped, for whatever reason.
func (s *Server) Exited() <-chan struct{} { return s.exited }

// Stop shuts the server down cleanly and frees the folder.
func (s *Server) Stop() error {
	s.end(syscall.SIGINT)
	return s.lock.Close()
}

// Crash ends the server without a checkpoint, and starts it again at the same
// address. It is for rehearsing faults.
func (s *Server) Crash(ctx context.Context) error {
	s.end(syscall.SIGQUIT)
	return s.run(ctx, func(context.Context) (int, error) { return s.port, nil })
}

func (s *Server) end(signal syscall.Signal) {
	_ = s.process.Signal(signal) // It fails only if the server has already gone.
	<-s.exited
}

// run tries several times, because an earlier server may still be letting go
// of the folder, and another program may take the port first.
func (s *Server) run(ctx context.Context, choosePort func(context.Context) (int, error)) (err error) {
	for range startTries {
		if err := s.stopLeftover(ctx); err != nil {
			return err
		}
		if s.port, err = choosePort(ctx); err != nil {
			return err
		}
		if err = s.launch(ctx); !errors.Is(err, errExited) {
			return err
		}
		time.Sleep(retryPause)
	}
	return fmt.Errorf("%w; %s ends:\n%s", err, s.folder.log(), s.folder.logTail())
}

func (s *Server) launch(ctx context.Context) error {
	log, err := s.folder.openLog()
	if err != nil {
		return err
	}
	defer log.Close()
	cmd, release, err := s.programs.onCluster(context.WithoutCancel(ctx), s.folder.cluster(), "postgres", s.settings()...)
	if err != nil {
		return err
	}
	defer release()
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return explainStart(cmd, err)
	}
	s.watch(cmd)
	if err := s.awaitReady(ctx); err != nil {
		s.end(syscall.SIGQUIT)
		return err
	}
	return nil
}

func (s *Server) watch(cmd *exec.Cmd) {
	exited := make(chan struct{})
	s.process, s.exited = cmd.Process, exited
	go func() {
		_ = cmd.Wait() // The reason is in the server's log.
		close(exited)
	}()
}

func (s *Server) settings() []string {
	settings := []string{
		"port=" + strconv.Itoa(s.port), "listen_addresses=127.0.0.1", "unix_socket_directories=",
		"log_error_verbosity=terse", "log_checkpoints=off", // A verbose error quotes the row, guests' words included.
	}
	if s.disposable {
		settings = append(settings, "fsync=off", "synchronous_commit=off", "full_page_writes=off",
			"max_connections=400", "autovacuum=off", "wal_level=minimal", "max_wal_senders=0")
	}
	for i, setting := range settings {
		settings[i] = "--" + setting
	}
	return settings
}

func (s *Server) awaitReady(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		if found, ok := s.folder.postmaster(); ok && found.pid == s.process.Pid && found.ready {
			return nil
		}
		select {
		case <-s.exited:
			return errExited
		case <-ctx.Done():
			return fmt.Errorf("wait for PostgreSQL (see %s): %w", s.folder.log(), ctx.Err())
		case <-time.After(pollInterval):
		}
	}
}
