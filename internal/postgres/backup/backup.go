// Package backup copies the whole database, and so everything Innkeep knows,
// to one file and back. The file is a zip of a manifest and a pg_dump archive.
// It is a consistent snapshot, and may be taken while Innkeep serves.
package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"innkeep/internal/postgres"
)

const (
	formatVersion = 1
	manifestName  = "innkeep-backup.json"
	dumpName      = "database.dump"
)

type manifest struct {
	Version    int       `json:"version"`
	TakenAt    time.Time `json:"taken_at"`
	Migrations []int64   `json:"migrations"`
}

// Save writes a backup of the database at url to path, which must not exist.
// The file appears only once it is complete and on disk.
func Save(ctx context.Context, url, path string, now time.Time, progress io.Writer) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already: choose another name", path)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".part-")
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(write(ctx, url, draft, now, progress), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

func write(ctx context.Context, url string, w io.Writer, now time.Time, progress io.Writer) error {
	applied, err := appliedMigrations(ctx, url)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: manifestName, Modified: now})
	if err != nil {
		return err
	}
	if err := json.NewEncoder(entry).Encode(manifest{formatVersion, now, applied}); err != nil {
		return err
	}
	if entry, err = archive.CreateHeader(&zip.FileHeader{Name: dumpName, Modified: now}); err != nil {
		return err
	}
	dump, err := client(ctx, url, progress, "pg_dump", "--format=custom", "--no-comments",
		"--exclude-table-data=job_runners", "--exclude-table-data=river_leader")
	if err != nil {
		return err
	}
	dump.Stdout = entry
	if err := run(dump); err != nil {
		return err
	}
	return archive.Close()
}

func appliedMigrations(ctx context.Context, url string) ([]int64, error) {
	db, err := postgres.Open(ctx, url, postgres.Options{})
	if err != nil {
		return nil, err
	}
	defer db.Close()
	return postgres.Applied(ctx, db)
}
