package private

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"innkeep/internal/conda"
)

// Software is PostgreSQL with pgvector. A data folder belongs to one major
// version, so raising it needs a way to upgrade folders.
var Software = conda.Environment{Name: "postgres", Packages: []string{"postgresql=18", "pgvector"}}

// programs runs PostgreSQL's programs, which refuse to run as root.
type programs struct {
	bin  string
	user *syscall.Credential // nil unless we are root
}

func install(ctx context.Context, progress io.Writer) (programs, error) {
	prefix, err := Software.Install(ctx, progress)
	if err != nil {
		return programs{}, fmt.Errorf("%w\nTo use a PostgreSQL of your own instead (it needs pgvector), set DATABASE_URL", err)
	}
	p := programs{bin: filepath.Join(prefix, "bin")}
	if os.Geteuid() == 0 {
		p.user = nobody()
	}
	return p, nil
}

func nobody() *syscall.Credential {
	const customaryID = 65534
	if account, err := user.Lookup("nobody"); err == nil {
		uid, uidErr := strconv.ParseUint(account.Uid, 10, 32)
		gid, gidErr := strconv.ParseUint(account.Gid, 10, 32)
		if uidErr == nil && gidErr == nil {
			return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		}
	}
	return &syscall.Credential{Uid: customaryID, Gid: customaryID}
}

// handOver gives a folder to the user who runs PostgreSQL.
func (p programs) handOver(dir string) error {
	if p.user == nil {
		return nil
	}
	return os.Chown(dir, int(p.user.Uid), int(p.user.Gid))
}

// onCluster prepares a program to work on a cluster's folder. Call release
// once it has started.
func (p programs) onCluster(ctx context.Context, cluster, program string, args ...string) (cmd *exec.Cmd, release func(), err error) {
	if cluster, err = filepath.Abs(cluster); err != nil {
		return nil, nil, err
	}
	dir, err := os.Open(cluster)
	if err != nil {
		return nil, nil, err
	}
	cmd = exec.CommandContext(ctx, filepath.Join(p.bin, program), args...) //nolint:gosec // The program is one that we installed.
	// In a session of its own, it outlasts a Ctrl-C until the turns in hand are finished.
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: p.user, Setsid: true}
	if p.user != nil && runtime.GOOS == "linux" {
		// An open folder can be reached even under /root, which the user may not enter.
		cmd.ExtraFiles, cluster = []*os.File{dir}, "/proc/self/fd/3"
	}
	cmd.Dir = "/"
	cmd.Env = []string{"PGDATA=" + cluster, "PATH=" + p.bin + ":/usr/bin:/bin", "LC_ALL=C", "TZ=UTC"}
	return cmd, func() { _ = dir.Close() }, nil
}

// run runs a program to its end.
func (p programs) run(ctx context.Context, cluster, input, program string, args ...string) error {
	cmd, release, err := p.onCluster(ctx, cluster, program, args...)
	if err != nil {
		return err
	}
	defer release()
	cmd.Stdin = strings.NewReader(input)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", explainStart(cmd, err), output)
	}
	return nil
}

func explainStart(cmd *exec.Cmd, err error) error {
	if errors.Is(err, fs.ErrPermission) && cmd.SysProcAttr.Credential != nil {
		return fmt.Errorf("PostgreSQL may not run as root, and the user nobody cannot reach %s: "+
			"set INNKEEP_CACHE to a folder that everyone may read, or run Innkeep as an ordinary user", cmd.Path)
	}
	return fmt.Errorf("%s: %w", filepath.Base(cmd.Path), err)
}
