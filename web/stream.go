package web

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"time"

	"github.com/labstack/echo/v4"
)

const (
	heartbeat = 25 * time.Second
	// A stream ends after this long. The browser reconnects, and is authorised again.
	streamLifetime = 15 * time.Minute

	changedEvent = "event: changed\ndata: 1\n\n"
	keepAlive    = ":\n\n"
)

// Stream sends the server-sent event "changed" whenever topic is published, and
// once on connecting, in case something was missed. The event carries nothing:
// the page fetches what it may see. A stream holds no database connection.
//
// It takes the connection over and returns at once. A handler that stayed would keep
// its grown stack, its request and net/http's buffers: some 50 KB for each open chat.
func (s *Server) Stream(c echo.Context, topic string) error {
	release, err := s.streams.take(c.Request().Context())
	if err != nil {
		return err
	}
	response := c.Response()
	conn, _, err := response.Hijack()
	if err != nil {
		release()
		return fmt.Errorf("open an event stream: %w", err)
	}
	response.Committed = true
	header := response.Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderConnection, "close") // The body ends with the connection.
	header.Set("X-Accel-Buffering", "no")      // or nginx holds events back
	opening := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	_ = header.Write(opening) // A buffer takes anything.

	wake, unsubscribe := s.Hub.Subscribe(topic)
	send(conn, opening.String()+"\r\n"+changedEvent) // If it fails, relay finds the client gone.
	go func() {
		defer release()
		defer unsubscribe()
		defer conn.Close()
		s.relay(conn, wake)
	}()
	return nil
}

// relay sends events until the client leaves, the stream is old or the server stops.
func (s *Server) relay(conn net.Conn, wake <-chan struct{}) {
	ended := make(chan struct{})
	_ = conn.SetReadDeadline(time.Now().Add(streamLifetime)) // It fails only on a closed connection, as Read then does.
	go func() {
		defer close(ended)
		_, _ = conn.Read(make([]byte, 1)) // A client has nothing more to send.
	}()
	for open := true; open; {
		select {
		case <-wake:
			open = send(conn, changedEvent)
		case <-time.After(heartbeat):
			open = send(conn, keepAlive)
		case <-ended:
			return
		case <-s.stopping:
			return
		}
	}
}

// send reports whether the client is still there.
func send(conn net.Conn, text string) bool {
	if conn.SetWriteDeadline(time.Now().Add(writeGrace)) != nil {
		return false
	}
	_, err := io.WriteString(conn, text)
	return err == nil
}
