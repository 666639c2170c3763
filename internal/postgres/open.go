package postgres

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
)

const (
	defaultConnections = 16
	connectTimeout     = 10 * time.Second
	maxIdleTime        = 5 * time.Minute
)

// Options tune a pool. The zero value suits a direct connection.
type Options struct {
	// Connections is the most that are open at once; 16 if zero.
	Connections int
	// NoStatementCache plans every query afresh, for a pooler that cannot
	// carry prepared statements.
	NoStatementCache bool
}

// Open returns a pool on the database at address, once that has answered.
// A query with arguments costs one round trip from its second use on a
// connection. Connections that a restart of the server broke are replaced.
func Open(ctx context.Context, address string, options Options) (*sqlx.DB, error) {
	config, err := pq.NewConfig(address)
	if malformed, ok := errors.AsType[*url.Error](err); ok {
		err = malformed.Err // The whole error would repeat the password.
	}
	if err != nil {
		return nil, fmt.Errorf("read the database's address: %w", err)
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	if config.Runtime == nil {
		config.Runtime = map[string]string{}
	}
	config.Runtime["timezone"] = "UTC"

	db := sqlx.NewDb(sql.OpenDB(&connector{config: config, cache: !options.NoStatementCache}), "postgres")
	size := cmp.Or(options.Connections, defaultConnections)
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	db.SetConnMaxIdleTime(maxIdleTime)
	if err := db.PingContext(ctx); err != nil {
		_ = db.Close()
		return nil, fmt.Errorf("connect to PostgreSQL at %s:%d: %w", config.Host, config.Port, err)
	}
	return db, nil
}

// Statements counts the statements sent through a pool that Open made, BEGIN
// and COMMIT aside. Tests use it to hold a page to a fixed number of queries.
func Statements(db *sqlx.DB) int64 {
	if c, ok := db.Driver().(*connector); ok {
		return c.statements.Load()
	}
	panic("postgres: the pool was not made by Open")
}
