package postgres

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
	"github.com/lib/pq/pqerror"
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
	applied, err := Applied(ctx, db)
	if err != nil {
		return err
	}
	if _, err := Pending(files, applied); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// Applied returns the numbers of the migrations that a database has had.
func Applied(ctx context.Context, db Handle) ([]int64, error) {
	var applied []int64
	err := db.SelectContext(ctx, &applied, `SELECT version_id FROM goose_db_version WHERE version_id > 0 ORDER BY 1`)
	if err != nil && pq.As(err, pqerror.UndefinedTable) == nil {
		return nil, fmt.Errorf("list the migrations: %w", err)
	}
	return applied, nil
}

// Pending counts the migrations of files that are not among applied. One that
// was applied and is not in files is an error.
func Pending(files fs.FS, applied []int64) (int, error) {
	names, err := fs.Glob(files, "*.sql")
	if err != nil {
		return 0, err
	}
	known := make([]int64, len(names))
	for i, name := range names {
		if known[i], err = goose.NumericComponent(name); err != nil {
			return 0, fmt.Errorf("migration %s: %w", name, err)
		}
	}
	for _, number := range applied {
		if !slices.Contains(known, number) {
			return 0, fmt.Errorf("a newer Innkeep has applied migration %d to it: use that version", number)
		}
	}
	return len(known) - len(applied), nil
}
