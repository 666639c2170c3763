package private

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// name is that of both the database and its owner.
const name = "innkeep"

func address(password string, port int) string {
	return fmt.Sprintf("postgres://%s:%s@127.0.0.1:%d/%s?sslmode=disable", name, password, port, name)
}

// Exists reports whether dir holds a database.
func Exists(dir string) bool {
	_, err := os.Stat(folder(dir).cluster())
	return !errors.Is(err, fs.ErrNotExist)
}

// ensureCluster creates the database's files unless they exist, and returns
// the password. They are made under another name and renamed when complete, so
// a first start that is interrupted can simply be repeated.
func (s *Server) ensureCluster(ctx context.Context, progress io.Writer) (password string, err error) {
	if Exists(string(s.folder)) {
		saved, err := os.ReadFile(s.folder.passwordFile())
		return string(saved), err
	}
	fmt.Fprintf(progress, "Creating the database in %s\n", s.folder)
	password = rand.Text()
	if err := writeSynced(s.folder.passwordFile(), password); err != nil {
		return "", err
	}
	draft, err := s.newDraft()
	if err != nil {
		return "", err
	}
	if err := s.initialise(ctx, draft, password); err != nil {
		return "", err
	}
	return password, os.Rename(draft, s.folder.cluster())
}

// newDraft makes an empty folder for initdb, and clears away earlier attempts.
func (s *Server) newDraft() (string, error) {
	const prefix = "postgres.draft-"
	entries, err := os.ReadDir(string(s.folder))
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			_ = os.RemoveAll(filepath.Join(string(s.folder), entry.Name())) // An orphaned initdb may still be writing.
		}
	}
	draft, err := os.MkdirTemp(string(s.folder), prefix)
	if err != nil {
		return "", err
	}
	return draft, s.programs.handOver(draft)
}

func (s *Server) initialise(ctx context.Context, cluster, password string) error {
	args := []string{
		"--username", name, "--auth-local=reject", "--auth-host=scram-sha-256",
		"--encoding=UTF8", "--locale=" + systemLocale(),
		"--locale-provider=builtin", "--builtin-locale=C.UTF-8", // Sorts the same on every system.
	}
	if s.disposable {
		args = append(args, "--no-sync")
	}
	if err := s.programs.run(ctx, cluster, "", "initdb", args...); err != nil {
		return err
	}
	// Given on standard input, the password appears in no argument list.
	script := fmt.Sprintf("ALTER ROLE %s PASSWORD '%s'\nCREATE DATABASE %s\n", name, password, name)
	return s.programs.run(ctx, cluster, script, "postgres", "--single", "--exit_on_error=on", "postgres")
}

// systemLocale tells text search which characters are letters.
func systemLocale() string {
	if runtime.GOOS == "darwin" {
		return "en_US.UTF-8"
	}
	return "C.UTF-8"
}

func writeSynced(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Sync(), file.Close())
}
