package postgres

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/lib/pq"
)

// connector makes a pool's connections: lib/pq's, each wrapped in a conn.
type connector struct {
	config     pq.Config
	cache      bool
	statements atomic.Int64
}

func (c *connector) Driver() driver.Driver { return c }

func (c *connector) Open(string) (driver.Conn, error) { return c.Connect(context.Background()) }

func (c *connector) Connect(ctx context.Context) (driver.Conn, error) {
	plain, err := pq.NewConnectorConfig(c.config.Clone())
	if err != nil {
		return nil, err
	}
	dialer := &watchingDialer{}
	plain.Dialer(dialer)
	opened, err := plain.Connect(ctx)
	if err != nil {
		return nil, err
	}
	inner, ok := opened.(pqConn)
	if !ok {
		_ = opened.Close()
		return nil, fmt.Errorf("unexpected connection type %T", opened)
	}
	return &conn{pqConn: inner, pool: c, socket: *dialer.last.Load(), prepared: map[string]pqStmt{}}, nil
}

// watchingDialer remembers the socket it opened, which lib/pq does not expose.
type watchingDialer struct {
	net.Dialer
	last atomic.Pointer[net.Conn]
}

func (d *watchingDialer) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	socket, err := d.Dialer.DialContext(ctx, network, address)
	d.last.Store(&socket)
	return socket, err
}

func (d *watchingDialer) DialTimeout(network, address string, timeout time.Duration) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	return d.DialContext(ctx, network, address)
}

// hungUp reports whether the server has closed an idle socket or sent its
// farewell, without waiting and without a round trip.
func hungUp(socket net.Conn) bool {
	system, ok := socket.(syscall.Conn)
	if !ok {
		return false
	}
	raw, err := system.SyscallConn()
	if err != nil {
		return true
	}
	var peeked error
	err = raw.Read(func(fd uintptr) bool {
		var one [1]byte
		_, _, peeked = syscall.Recvfrom(int(fd), one[:], syscall.MSG_PEEK) //nolint:gosec // A descriptor fits an int.
		return true
	})
	return err != nil || !errors.Is(peeked, syscall.EAGAIN)
}
