package private

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	claimPatience = time.Second // Locate takes the lock for an instant.
	maxLogBytes   = 8 << 20
	logTailBytes  = 1000
)

// ErrInUse means that another process is running a server on the data folder.
var ErrInUse = errors.New("in use by another Innkeep")

// folder is a data folder.
type folder string

func (f folder) cluster() string      { return filepath.Join(string(f), "postgres") }
func (f folder) log() string          { return filepath.Join(string(f), "postgres.log") }
func (f folder) passwordFile() string { return filepath.Join(string(f), "postgres.password") }
func (f folder) lockFile() string     { return filepath.Join(string(f), "innkeep.lock") }

// claim takes the folder's lock, which the system frees when the process ends.
func (f folder) claim(ctx context.Context) (*flock.Flock, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, fmt.Errorf("create the data folder: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, claimPatience)
	defer cancel()
	lock := flock.New(f.lockFile())
	_, err := lock.TryLockContext(ctx, pollInterval)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("the data folder %s is %w: stop that one, or choose another folder with --data", f, ErrInUse)
	}
	if err != nil {
		return nil, fmt.Errorf("lock the data folder: %w", err)
	}
	return lock, nil
}

func (f folder) claimed() bool {
	lock := flock.New(f.lockFile(), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

// postmaster is what a server writes about itself while it runs.
type postmaster struct {
	pid, port int
	ready     bool
}

// postmaster reads postmaster.pid, whose lines are set out in PostgreSQL's pidfile.h.
func (f folder) postmaster() (postmaster, bool) {
	const pidLine, portLine, statusLine = 0, 3, 7
	text, err := os.ReadFile(filepath.Join(f.cluster(), "postmaster.pid"))
	lines := strings.Split(string(text), "\n")
	if err != nil || len(lines) <= statusLine {
		return postmaster{}, false
	}
	pid, pidErr := strconv.Atoi(lines[pidLine])
	port, portErr := strconv.Atoi(lines[portLine])
	found := postmaster{pid: pid, port: port, ready: strings.TrimSpace(lines[statusLine]) == "ready"}
	return found, pidErr == nil && portErr == nil && pid > 0
}

// openLog opens the server's log, setting aside one that has grown long.
func (f folder) openLog() (*os.File, error) {
	if info, err := os.Stat(f.log()); err == nil && info.Size() > maxLogBytes {
		if err := os.Rename(f.log(), f.log()+".old"); err != nil {
			return nil, err
		}
	}
	return os.OpenFile(f.log(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}

func (f folder) logTail() []byte {
	text, _ := os.ReadFile(f.log()) // It only adds detail to another error.
	return text[max(0, len(text)-logTailBytes):]
}
