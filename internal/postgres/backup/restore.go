package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"innkeep/internal/postgres"
)

const maxManifestBytes = 1 << 20

// File is a backup that has been checked from end to end.
type File struct {
	TakenAt time.Time
	archive *zip.ReadCloser
}

// Open checks that path is a whole backup which a program with these
// migrations can use.
func Open(path string, migrations fs.FS) (*File, error) {
	archive, err := zip.OpenReader(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not an Innkeep backup, or is cut off", path)
	}
	f := &File{archive: archive}
	if err := f.check(migrations); err != nil {
		_ = archive.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// Close closes the file.
func (f *File) Close() error { return f.archive.Close() }

func (f *File) check(migrations fs.FS) error {
	entry, err := f.archive.Open(manifestName)
	if err != nil {
		return errors.New("it is not an Innkeep backup: it has no " + manifestName)
	}
	defer entry.Close()
	var m manifest
	if err := json.NewDecoder(io.LimitReader(entry, maxManifestBytes)).Decode(&m); err != nil {
		return fmt.Errorf("its manifest is damaged: %w", err)
	}
	if m.Version != formatVersion {
		return fmt.Errorf("it is in backup format %d, and this Innkeep reads format %d", m.Version, formatVersion)
	}
	if _, err := postgres.Pending(migrations, m.Migrations); err != nil {
		return err
	}
	f.TakenAt = m.TakenAt

	dump, err := f.archive.Open(dumpName)
	if err == nil {
		defer dump.Close()
		_, err = io.Copy(io.Discard, dump) // Reading it all verifies its checksum.
	}
	if err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	return nil
}

// Restore loads the backup into the database at url, in one transaction. It
// never overwrites: a database that has any table is refused.
func (f *File) Restore(ctx context.Context, url string, progress io.Writer) error {
	db, err := postgres.Open(ctx, url, postgres.Options{})
	if err != nil {
		return err
	}
	defer db.Close()
	var used bool
	if err := db.GetContext(ctx, &used, `SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema())`); err != nil {
		return err
	}
	if used {
		return errors.New("the database is not empty: restore into a new data folder or an empty database")
	}
	dump, err := f.archive.Open(dumpName)
	if err != nil {
		return err
	}
	defer dump.Close()
	// An empty name makes pg_restore connect as its environment says.
	restore, err := client(ctx, url, progress, "pg_restore", "--dbname=", "--single-transaction", "--no-owner", "--no-privileges")
	if err != nil {
		return err
	}
	restore.Stdin = dump
	if err := run(restore); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `ANALYZE`)
	return err
}
