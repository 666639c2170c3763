package postgres_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/errgroup"

	"innkeep/internal/postgres"
	"innkeep/internal/postgres/pgtest"
)

func number(t *testing.T, db postgres.Handle, query string, args ...any) (n int) {
	t.Helper()
	if err := db.GetContext(t.Context(), &n, query, args...); err != nil {
		t.Fatal(err)
	}
	return n
}

func oneConnection(t *testing.T, url string, options postgres.Options) *sqlx.DB {
	t.Helper()
	options.Connections = 1
	db, err := postgres.Open(t.Context(), url, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestInTxKeepsNothingOfFailedWork(t *testing.T) {
	db := pgtest.New(t)
	db.MustExec(`CREATE TABLE keys (n int CONSTRAINT one_each UNIQUE)`)
	err := postgres.InTx(t.Context(), db, func(tx *sqlx.Tx) error {
		tx.MustExec(`INSERT INTO keys VALUES ($1)`, 1)
		_, err := tx.ExecContext(t.Context(), `INSERT INTO keys VALUES ($1)`, 1)
		return fmt.Errorf("second key: %w", err)
	})
	if !postgres.Violates(err, "one_each") || postgres.Violates(err, "another") || postgres.Violates(nil, "one_each") {
		t.Errorf("Violates misreads %v", err)
	}
	if n := number(t, db, `SELECT count(*) FROM keys`); n != 0 {
		t.Errorf("%d rows were kept", n)
	}
}

func TestStatementCache(t *testing.T) {
	url := pgtest.BareURL(t)
	const countPrepared = `SELECT count(*) FROM pg_prepared_statements`

	t.Run("prepares a query once", func(t *testing.T) {
		db := oneConnection(t, url, postgres.Options{})
		for i := range 3 {
			if got := number(t, db, `SELECT $1::int`, i); got != i {
				t.Errorf("got %d, want %d", got, i)
			}
		}
		if prepared := number(t, db, countPrepared); prepared != 1 || postgres.Statements(db) != 4 {
			t.Errorf("%d prepared and %d sent, want 1 and 4", prepared, postgres.Statements(db))
		}
	})
	t.Run("is bounded", func(t *testing.T) {
		db := oneConnection(t, url, postgres.Options{})
		for i := range 300 {
			number(t, db, fmt.Sprintf(`SELECT $1 + %d`, i), 1)
		}
		if prepared := number(t, db, countPrepared); prepared != 256 {
			t.Errorf("%d prepared, want 256", prepared)
		}
	})
	t.Run("can be switched off", func(t *testing.T) {
		db := oneConnection(t, url, postgres.Options{NoStatementCache: true})
		number(t, db, `SELECT $1::int`, 1)
		if prepared := number(t, db, countPrepared); prepared != 0 {
			t.Errorf("%d prepared, want none", prepared)
		}
	})
	t.Run("recovers from a changed column", func(t *testing.T) {
		db := oneConnection(t, url, postgres.Options{})
		const query = `SELECT n FROM widened WHERE n = $1`
		db.MustExec(`CREATE TABLE widened AS SELECT 7 AS n`)
		number(t, db, query, 7)
		db.MustExec(`ALTER TABLE widened ALTER n TYPE bigint`)
		_, _ = db.ExecContext(t.Context(), query, 7) // The one use that finds out.
		if got := number(t, db, query, 7); got != 7 {
			t.Errorf("got %d, want 7", got)
		}
	})
}

func TestLostConnections(t *testing.T) {
	url := pgtest.BareURL(t)
	db, other := oneConnection(t, url, postgres.Options{}), pgtest.Open(t, url)

	t.Run("an idle one is replaced unnoticed", func(t *testing.T) {
		other.MustExec(`SELECT pg_terminate_backend($1, 10000)`, number(t, db, `SELECT pg_backend_pid()`))
		if got := number(t, db, `SELECT $1::int`, 7); got != 7 {
			t.Errorf("got %d, want 7", got)
		}
	})
	t.Run("a statement that was sent is not repeated", func(t *testing.T) {
		db.MustExec(`CREATE SEQUENCE runs`)
		_, err := db.ExecContext(t.Context(), `SELECT nextval($1), pg_terminate_backend(pg_backend_pid()), pg_sleep(5)`, "runs")
		if runs := number(t, db, `SELECT last_value FROM runs`); runs != 1 || !errors.Is(err, postgres.ErrConnectionLost) {
			t.Errorf("ran %d times with error %v", runs, err)
		}
	})
}

func TestOpenKeepsThePasswordOutOfErrors(t *testing.T) {
	_, err := postgres.Open(t.Context(), "postgres://ana:hunter2@127.0.0.1:port/inn", postgres.Options{})
	if err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v", err)
	}
}

func tables(names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name+".sql"] = &fstest.MapFile{Data: fmt.Appendf(nil, "-- +goose Up\nCREATE TABLE %q ();", name)}
	}
	return files
}

func TestMigrate(t *testing.T) {
	url := pgtest.BareURL(t)
	var instances errgroup.Group
	for range 3 {
		instances.Go(func() error { return postgres.Migrate(t.Context(), url, tables("001_a", "020_c")) })
	}
	if err := instances.Wait(); err != nil {
		t.Fatalf("starting together: %v", err)
	}
	if err := postgres.Migrate(t.Context(), url, tables("001_a", "010_b", "020_c")); err != nil {
		t.Fatalf("a late arrival: %v", err)
	}
	number(t, pgtest.Open(t, url), `SELECT count(*) FROM "010_b"`)
	if err := postgres.Migrate(t.Context(), url, tables("001_a", "020_c")); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("an older program got %v", err)
	}
}
