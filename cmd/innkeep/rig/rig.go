// Package rig runs the real program in processes of its own, on a durable
// PostgreSQL, and talks to it over HTTP on loopback. The benchmarks and the
// fault simulation stand on it.
package rig

import (
	"io"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/clock"
	"innkeep/internal/postgres/pgtest"
	"innkeep/internal/postgres/private"
)

// Start is the Monday morning at which a rig's clock starts.
var Start = time.Date(2027, time.March, 1, 8, 45, 0, 0, time.UTC)

// Rig is one database, and the clock that its instances share.
type Rig struct {
	Postgres *private.Server
	DB       *sqlx.DB
	Clock    *clock.Clock // an instance reads it when it starts

	tb testing.TB
}

// New starts an empty database for the rest of the test.
func New(tb testing.TB) *Rig {
	tb.Helper()
	server, err := private.Start(tb.Context(), private.Options{Dir: tb.TempDir(), Progress: io.Discard})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = server.Stop() })
	return &Rig{Postgres: server, DB: pgtest.Open(tb, server.URL()), Clock: clock.StartingAt(Start), tb: tb}
}
