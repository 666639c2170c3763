package safehttp

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"syscall"
	"time"

	"innkeep/internal/problem"
)

const (
	maxRedirects   = 5
	maxURLLength   = 2000
	maxHeaderBytes = 64 << 10
)

// Client returns a client that connects only to targets the policy allows and
// gives up on a request, body included, after timeout. It ignores proxy
// settings, because a proxy would dial targets out of the check's sight.
func (p Policy) Client(timeout time.Duration) *http.Client {
	dialer := &net.Dialer{Timeout: timeout, Control: p.control}
	return &http.Client{
		Timeout: timeout,
		Transport: &http.Transport{
			DialContext:            dialer.DialContext,
			ForceAttemptHTTP2:      true,
			MaxIdleConns:           16,
			IdleConnTimeout:        30 * time.Second,
			MaxResponseHeaderBytes: maxHeaderBytes,
		},
		CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
			if len(earlier) > maxRedirects {
				return errors.New("too many redirects")
			}
			// The address that redirected often holds a secret.
			next.Header.Del("Referer")
			return nil
		},
	}
}

// control runs between resolving a name and connecting to one of its addresses.
func (p Policy) control(_, target string, _ syscall.RawConn) error {
	address, err := netip.ParseAddrPort(target)
	if err != nil || !p.allows(address.Addr()) {
		return ErrRefused
	}
	return nil
}

// CheckURL vets an address when it is typed, so that the user hears of a plain
// mistake at once. It resolves no name: the Client has the last word.
func (p Policy) CheckURL(raw string) (*url.URL, error) {
	parsed, err := ParseURL(raw)
	if err != nil {
		return nil, err
	}
	host := strings.ToLower(strings.TrimSuffix(parsed.Hostname(), "."))
	if host == "localhost" {
		host = "127.0.0.1"
	}
	if address, err := netip.ParseAddr(host); err == nil && !p.allows(address) {
		return nil, problem.Invalid("The address %s is on a private network, which this server may not reach.", parsed.Hostname())
	}
	return parsed, nil
}

// ParseURL accepts an absolute http or https address.
func ParseURL(raw string) (*url.URL, error) {
	if len(raw) > maxURLLength {
		return nil, problem.Invalid("The address is longer than %d characters.", maxURLLength)
	}
	parsed, err := url.Parse(strings.TrimSpace(raw))
	if err != nil || parsed.Hostname() == "" || (parsed.Scheme != "http" && parsed.Scheme != "https") {
		return nil, problem.Invalid("That is not a web address. It should start with https://.")
	}
	return parsed, nil
}
