// Package pgtest gives each test a real database of its own, copied from a
// migrated template. All of a user's test processes share one PostgreSQL, which
// the first of them starts and which stops by itself soon after the last ends.
package pgtest

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"sync/atomic"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/postgres"
)

var serial atomic.Int64

// New returns a pool on a migrated, empty database that is dropped when the
// test ends.
func New(tb testing.TB) *sqlx.DB {
	tb.Helper()
	return Open(tb, URL(tb))
}

// Open returns a pool on the database at address, closed when the test ends.
func Open(tb testing.TB, address string) *sqlx.DB {
	tb.Helper()
	db, err := postgres.Open(tb.Context(), address, postgres.Options{})
	if err != nil {
		tb.Fatalf("pgtest: %v", err)
	}
	tb.Cleanup(func() { _ = db.Close() })
	return db
}

// URL is like New, for code that connects by itself.
func URL(tb testing.TB) string {
	tb.Helper()
	template, err := migratedTemplate()
	if err != nil {
		tb.Fatalf("pgtest: %v", err)
	}
	return copyOf(tb, template)
}

// BareURL returns the address of a database that has not been migrated.
func BareURL(tb testing.TB) string {
	tb.Helper()
	return copyOf(tb, "template0")
}

func copyOf(tb testing.TB, template string) string {
	tb.Helper()
	s, err := sharedServer()
	if err != nil {
		tb.Fatalf("pgtest: %v", err)
	}
	name := newName()
	if err := s.create(tb.Context(), name, template); err != nil {
		tb.Fatalf("pgtest: %v", err)
	}
	tb.Cleanup(func() {
		if err := s.drop(context.Background(), name); err != nil {
			tb.Errorf("pgtest: %v", err)
		}
	})
	return s.address(name)
}

// nameFormat holds the owner's process id, so that orphans can be recognised.
const nameFormat = "test_%d_%d"

func newName() string { return fmt.Sprintf(nameFormat, os.Getpid(), serial.Add(1)) }

// server is this process's hold on the shared PostgreSQL.
type server struct {
	url   url.URL
	admin *sqlx.DB
}

func (s *server) address(database string) string {
	address := s.url
	address.Path = database
	return address.String()
}

func (s *server) create(ctx context.Context, name, template string) error {
	_, err := s.admin.ExecContext(ctx, "CREATE DATABASE "+name+" TEMPLATE "+template)
	return err
}

func (s *server) drop(ctx context.Context, name string) error {
	_, err := s.admin.ExecContext(ctx, "DROP DATABASE IF EXISTS "+name+" WITH (FORCE)")
	return err
}
