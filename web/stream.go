package web

import (
	"io"
	"net/http"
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
func (s *Server) Stream(c echo.Context, topic string) error {
	admitted, _ := c.Get(admissionKey).(admission)
	admitted.release()
	release, err := s.streams.take(c.Request().Context())
	if err != nil {
		return err
	}
	defer release()
	wake, unsubscribe := s.Hub.Subscribe(topic)
	defer unsubscribe()

	c.Response().Header().Set(echo.HeaderContentType, "text/event-stream")
	c.Response().Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
	expired := time.After(streamLifetime)
	for event := changedEvent; send(c.Response(), event); {
		select {
		case <-wake:
			event = changedEvent
		case <-time.After(heartbeat):
			event = keepAlive
		case <-expired:
			return nil
		case <-admitted.gone:
			return nil
		case <-s.stopping:
			return nil
		}
	}
	return nil
}

// send reports whether the client is still there.
func send(w *echo.Response, event string) bool {
	connection := http.NewResponseController(w)
	_ = connection.SetWriteDeadline(time.Now().Add(heartbeat + writeGrace)) // a test's recorder has no deadlines
	_, err := io.WriteString(w, event)
	return err == nil && connection.Flush() == nil
}
