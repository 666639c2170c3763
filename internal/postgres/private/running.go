package private

import (
	"context"
	"fmt"
	"net"
	"os"
	"syscall"
	"time"

	"innkeep/internal/postgres"
)

// Locate returns the address of the server that another process is running on
// dir, if there is one and it is ready.
func Locate(dir string) (url string, ok bool) {
	f := folder(dir)
	found, ok := f.postmaster()
	password, err := os.ReadFile(f.passwordFile())
	if !ok || !found.ready || err != nil || !f.claimed() {
		return "", false
	}
	return address(string(password), found.port), true
}

// stopLeftover shuts down a server that outlived the process that started it,
// so that its successor is our own child. The recorded process id may since
// have gone to a stranger, so it is signalled only if our password works.
func (s *Server) stopLeftover(ctx context.Context) error {
	leftover, ok := s.folder.postmaster()
	if !ok || !answers(ctx, address(s.password, leftover.port)) {
		return nil
	}
	if err := syscall.Kill(leftover.pid, syscall.SIGINT); err != nil {
		return fmt.Errorf("stop the PostgreSQL left running as process %d: %w", leftover.pid, err)
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		if _, running := s.folder.postmaster(); !running {
			return nil
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("wait for the PostgreSQL left running as process %d: %w", leftover.pid, ctx.Err())
		case <-time.After(pollInterval):
		}
	}
}

func answers(ctx context.Context, url string) bool {
	db, err := postgres.Open(ctx, url, postgres.Options{})
	return err == nil && db.Close() == nil
}

func freePort(ctx context.Context) (int, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return 0, fmt.Errorf("find a free port: %w", err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port, nil //nolint:forcetypeassert // It is a TCP listener.
}
