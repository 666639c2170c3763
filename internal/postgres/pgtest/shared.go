package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/gofrs/flock"

	"innkeep/internal/postgres"
	"innkeep/internal/postgres/private"
)

// inHome returns a path in the folder that this user's tests share.
func inHome(name string) string {
	return filepath.Join(os.TempDir(), fmt.Sprintf("innkeep-tests-%d", os.Geteuid()), name)
}

// inUse is held, shared, by every test process until it ends.
var inUse = flock.New(inHome("in-use.lock"))

var sharedServer = sync.OnceValues(func() (*server, error) {
	ctx := context.Background()
	if err := os.MkdirAll(inHome(""), 0o700); err != nil {
		return nil, err
	}
	if err := inUse.RLock(); err != nil {
		return nil, err
	}
	address, err := findOrStart(ctx)
	if err != nil {
		return nil, err
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	admin, err := postgres.Open(ctx, address, postgres.Options{Connections: 4})
	if err != nil {
		return nil, err
	}
	s := &server{url: *parsed, admin: admin}
	return s, s.dropOrphans(ctx)
})

func findOrStart(ctx context.Context) (string, error) {
	starting := flock.New(inHome("start.lock"))
	if err := starting.Lock(); err != nil {
		return "", err
	}
	defer starting.Close()
	if address, ok := private.Locate(inHome("data")); ok {
		return address, nil
	}
	return startKeeper(ctx)
}

// dropOrphans drops the databases of test processes that were killed.
func (s *server) dropOrphans(ctx context.Context) error {
	var names []string
	if err := s.admin.SelectContext(ctx, &names, `SELECT datname FROM pg_database`); err != nil {
		return err
	}
	for _, name := range names {
		var owner, number int
		if _, err := fmt.Sscanf(name, nameFormat, &owner, &number); err != nil {
			continue
		}
		if owner == os.Getpid() || errors.Is(syscall.Kill(owner, 0), syscall.ESRCH) {
			if err := s.drop(ctx, name); err != nil {
				return err
			}
		}
	}
	return nil
}
