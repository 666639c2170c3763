package postgres

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/rivermigrate"
)

// migrationLock is an arbitrary key that nothing else locks.
const migrationLock = 0x696e6e6b656570

// Migrate applies River's migrations and then those of files that the database
// lacks, each in a transaction, late arrivals included. Instances that start
// together take turns. A database that a newer program has migrated is refused.
func Migrate(ctx context.Context, address string, files fs.FS) error {
	db, err := Open(ctx, address, Options{NoStatementCache: true})
	if err != nil {
		return err
	}
	defer db.Close()
	lock, err := db.Conn(ctx)
	if err != nil {
		return fmt.Errorf("lock for migration: %w", err)
	}
	defer lock.Close() // The lock ends with the session, when db closes.
	if _, err := lock.ExecContext(ctx, `SELECT pg_advisory_lock($1)`, migrationLock); err != nil {
		return fmt.Errorf("lock for migration: %w", err)
	}
	if err := migrateJobs(ctx, db); err != nil {
		return fmt.Errorf("migrate the job tables: %w", err)
	}
	if err := migrateSchema(ctx, db, files); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	return nil
}

func migrateJobs(ctx context.Context, db *sqlx.DB) error {
	migrator, err := rivermigrate.New(riverdatabasesql.New(db.DB), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	return err
}

func migrateSchema(ctx context.Context, db *sqlx.DB, files fs.FS) error {
	provider, err := goose.NewProvider(goose.DialectPostgres, db.DB, files, goose.WithAllowOutofOrder(true))
	if err != nil {
		return err
	}
	if _, err := provider.GetDBVersion(ctx); err != nil { // Creates goose's table.
		return err
	}
	var known, unknown []int64
	for _, source := range provider.ListSources() {
		known = append(known, source.Version)
	}
	err = db.SelectContext(ctx, &unknown, `
		SELECT version_id FROM goose_db_version WHERE version_id > 0 AND version_id <> ALL ($1) ORDER BY 1`, known)
	if err != nil {
		return err
	}
	if len(unknown) > 0 {
		return fmt.Errorf("a newer Innkeep has applied migration %d to it: run that version", unknown[0])
	}
	_, err = provider.Up(ctx)
	return err
}
