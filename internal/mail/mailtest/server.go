package mailtest

import (
	"io"
	"net"
	"slices"
	"sync"
	"testing"

	"github.com/emersion/go-smtp"
)

// Server is an SMTP server on loopback that keeps what it is sent.
type Server struct {
	URL string

	screen func(recipient string) error
	mu     sync.Mutex
	mails  []string
}

// NewServer starts a server for the rest of the test. It asks screen about each
// recipient: an error refuses the mail, and a delay stalls it.
func NewServer(tb testing.TB, screen func(recipient string) error) *Server {
	tb.Helper()
	listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	s := &Server{URL: "smtp://" + listener.Addr().String(), screen: screen}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return session{s}, nil }))
	go server.Serve(listener) //nolint:errcheck // It ends when the server is closed.
	tb.Cleanup(func() { _ = server.Close() })
	return s
}

// Mails returns each mail as it came over the wire, oldest first.
func (s *Server) Mails() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.mails)
}

type session struct{ server *Server }

func (session) Reset()                                      {}
func (session) Logout() error                               { return nil }
func (session) Mail(string, *smtp.MailOptions) error        { return nil }
func (s session) Rcpt(to string, _ *smtp.RcptOptions) error { return s.server.screen(to) }

func (s session) Data(r io.Reader) error {
	text, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	s.server.mails = append(s.server.mails, string(text))
	return nil
}
