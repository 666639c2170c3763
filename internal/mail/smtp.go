package mail

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"
	"github.com/wneessen/go-mail/smtp"
)

const smtpTimeout = 20 * time.Second

var defaultPorts = map[string]string{"smtp": "587", "smtps": "465"}

// SMTP is the Transport to a mail server.
type SMTP struct {
	host        string
	implicitTLS bool
	options     []gomail.Option
	from        netmail.Address
}

// NewSMTP reads smtp://[user:password@]host[:port] or smtps://…, and the address
// that mail is sent from. It insists on TLS, except on loopback.
func NewSMTP(server, from string) (*SMTP, error) {
	u, err := url.Parse(server)
	if err != nil || defaultPorts[u.Scheme] == "" || u.Hostname() == "" {
		return nil, errors.New("want smtp://[user:password@]host:port or smtps://…, with any / ? # or % in the password percent-encoded")
	}
	port, err := strconv.ParseUint(cmp.Or(u.Port(), defaultPorts[u.Scheme]), 10, 16)
	if err != nil || port == 0 {
		return nil, fmt.Errorf("%s is not a port", u.Port())
	}
	sender, err := netmail.ParseAddress(from)
	if err != nil {
		return nil, fmt.Errorf("the sender %q is not an email address", from)
	}
	s := &SMTP{host: u.Hostname(), implicitTLS: u.Scheme == "smtps", from: *sender}
	policy := gomail.TLSMandatory
	if s.implicitTLS || isLoopback(s.host) { // A relay on this machine rarely has a certificate for "localhost".
		policy = gomail.NoTLS
	}
	s.options = []gomail.Option{gomail.WithPort(int(port)), gomail.WithTimeout(smtpTimeout), gomail.WithTLSPolicy(policy), gomail.WithoutRset()}
	if password, ok := u.User.Password(); ok {
		s.options = append(s.options, gomail.WithUsername(u.User.Username()), gomail.WithPassword(password),
			gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlain, gomail.SMTPAuthLogin, gomail.SMTPAuthCramMD5))
	}
	return s, nil
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// Check connects and signs in, but sends nothing.
func (s *SMTP) Check(ctx context.Context) error {
	return s.session(ctx, func(*gomail.Client, *smtp.Client) error { return nil })
}

// Send hands m to the server. Only a mailbox that does not exist is
// ErrRejected: other refusals are as often the fault of a setting, which can be
// mended while the mail waits.
func (s *SMTP) Send(ctx context.Context, m Message) error {
	composed, err := compose(s.from, m)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrRejected, err)
	}
	err = s.session(ctx, func(client *gomail.Client, conn *smtp.Client) error {
		return client.SendWithSMTPClient(conn, composed)
	})
	if refusal, ok := errors.AsType[*gomail.SendError](err); ok && noSuchMailbox(refusal) {
		return fmt.Errorf("%w: %w", ErrRejected, err)
	}
	return err
}

// noSuchMailbox reads the status codes of RFC 3463, where 5.1.x is a bad address.
func noSuchMailbox(refusal *gomail.SendError) bool {
	status := refusal.EnhancedStatusCode()
	return refusal.Reason == gomail.ErrSMTPRcptTo && (status == "5.1.1" || status == "5.1.2" || status == "5.1.3" || status == "5.1.10")
}

func (s *SMTP) session(ctx context.Context, use func(*gomail.Client, *smtp.Client) error) error {
	// go-mail heeds no context once connected, and leaves the socket open when a handshake fails.
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	dial := func(dialing context.Context, network, address string) (net.Conn, error) {
		socket, err := new(net.Dialer).DialContext(dialing, network, address)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = socket.Close() })
		if s.implicitTLS {
			return tls.Client(socket, &tls.Config{ServerName: s.host, MinVersion: tls.VersionTLS12}), nil
		}
		return socket, nil
	}
	client, err := gomail.NewClient(s.host, append([]gomail.Option{gomail.WithDialContextFunc(dial)}, s.options...)...)
	if err != nil {
		return err
	}
	conn, err := client.DialToSMTPClientWithContext(ctx)
	if err != nil {
		return fmt.Errorf("connect to the mail server %s: %w", client.ServerAddr(), err)
	}
	defer client.CloseWithSMTPClient(conn) //nolint:errcheck // A failed goodbye must not send the mail twice.
	return use(client, conn)
}
