package backup

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/lib/pq"

	"innkeep/internal/postgres/private"
)

// client prepares one of PostgreSQL's client programs to connect to url. The
// address goes in the environment, where other users cannot read the password.
func client(ctx context.Context, url string, progress io.Writer, program string, args ...string) (*exec.Cmd, error) {
	config, err := pq.NewConfig(url)
	if err != nil {
		return nil, err
	}
	path, err := findClient(ctx, program, progress)
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, path, append(args, "--no-password")...) //nolint:gosec // The program and its arguments are constants.
	cmd.Env = os.Environ()
	for variable, value := range map[string]string{
		"PGHOST": config.Host, "PGPORT": strconv.Itoa(int(config.Port)), "PGDATABASE": config.Database,
		"PGUSER": config.User, "PGPASSWORD": config.Password, "PGOPTIONS": config.Options,
		"PGSSLMODE": string(config.SSLMode), "PGSSLROOTCERT": config.SSLRootCert, "PGSSLCERT": config.SSLCert, "PGSSLKEY": config.SSLKey,
	} {
		if value != "" {
			cmd.Env = append(cmd.Env, variable+"="+value)
		}
	}
	return cmd, nil
}

// findClient prefers the private server's own programs, because one on PATH
// may be too old for the server.
func findClient(ctx context.Context, program string, progress io.Writer) (string, error) {
	if _, ok := private.Software.Installed(); !ok {
		if path, err := exec.LookPath(program); err == nil {
			return path, nil
		}
	}
	prefix, err := private.Software.Install(ctx, progress)
	return filepath.Join(prefix, "bin", program), err
}

func run(cmd *exec.Cmd) error {
	var complaint strings.Builder
	cmd.Stderr = &complaint
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd.Path, err, complaint.String())
	}
	return nil
}
