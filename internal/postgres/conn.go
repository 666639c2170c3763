package postgres

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"net"

	"github.com/lib/pq"
	"github.com/lib/pq/pqerror"
)

const (
	maxPrepared    = 256 // for each connection
	maxCachedBytes = 16 << 10
)

// ErrConnectionLost means that a statement may or may not have taken effect.
var ErrConnectionLost = errors.New("the connection to the database was lost")

type pqConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.ExecerContext
	driver.QueryerContext
	driver.NamedValueChecker
	driver.Pinger
	driver.SessionResetter
	driver.Validator
}

type pqStmt interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// conn keeps each statement prepared, where lib/pq would parse and plan it
// again in a round trip of its own. database/sql uses it from one goroutine at
// a time.
type conn struct {
	pqConn
	pool     *connector
	socket   net.Conn
	prepared map[string]pqStmt
	outdated bool // a prepared statement no longer works, so the pool must replace the connection
}

func (c *conn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	stmt, err := c.statement(ctx, query, args)
	if err != nil {
		return nil, err
	}
	var rows driver.Rows
	if stmt == nil {
		rows, err = c.pqConn.QueryContext(ctx, query, args)
	} else {
		rows, err = stmt.QueryContext(ctx, args)
	}
	return rows, c.afterSending(err)
}

func (c *conn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	stmt, err := c.statement(ctx, query, args)
	if err != nil {
		return nil, err
	}
	var result driver.Result
	if stmt == nil {
		result, err = c.pqConn.ExecContext(ctx, query, args)
	} else {
		result, err = stmt.ExecContext(ctx, args)
	}
	return result, c.afterSending(err)
}

// ResetSession runs before the pool hands the connection out again.
func (c *conn) ResetSession(ctx context.Context) error {
	if c.outdated || hungUp(c.socket) {
		return driver.ErrBadConn
	}
	return c.pqConn.ResetSession(ctx)
}

// statement returns the query prepared, or nil if it should be sent as text.
// A query without arguments takes one round trip as it is, and may be a script.
func (c *conn) statement(ctx context.Context, query string, args []driver.NamedValue) (pqStmt, error) {
	c.pool.statements.Add(1)
	if stmt, ok := c.prepared[query]; ok {
		return stmt, nil
	}
	if !c.pool.cache || len(args) == 0 || len(query) > maxCachedBytes {
		return nil, nil
	}
	if err := c.makeRoom(); err != nil {
		return nil, err
	}
	plain, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	stmt, ok := plain.(pqStmt)
	if !ok {
		return nil, fmt.Errorf("unexpected statement type %T", plain)
	}
	c.prepared[query] = stmt
	return stmt, nil
}

// makeRoom drops an arbitrary statement from a full cache.
func (c *conn) makeRoom() error {
	if len(c.prepared) < maxPrepared {
		return nil
	}
	for query, stmt := range c.prepared {
		delete(c.prepared, query)
		return stmt.Close()
	}
	return nil
}

// afterSending sorts the error of a statement that the server may have run.
func (c *conn) afterSending(err error) error {
	switch {
	case errors.Is(err, driver.ErrBadConn):
		return ErrConnectionLost // On ErrBadConn, database/sql would run it a second time.
	case pq.As(err, pqerror.FeatureNotSupported, pqerror.InvalidSQLStatementName) != nil:
		c.outdated = true // A migration changed the statement's columns, or a pooler lost it.
	}
	return err
}
