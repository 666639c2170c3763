package web

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"

	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
)

// docs/security.md states these limits.
const (
	maxRequests    = 256 // in hand at once, event streams aside
	maxStreams     = 5000
	maxHeaderBytes = 32 << 10
	maxBodyBytes   = 64 << 10

	admissionWait  = 2 * time.Second
	headerTimeout  = 10 * time.Second
	bodyTimeout    = 30 * time.Second
	requestTimeout = 2 * time.Minute
	uploadTimeout  = 10 * time.Minute
	writeGrace     = 10 * time.Second
	idleTimeout    = 2 * time.Minute
	drainTimeout   = 25 * time.Second
)

// The limits on chat, which the pages and the API share.
var (
	NewConversations = ratelimit.Rule{Name: "new conversations", Max: 60, Per: time.Hour}
	GuestMessages    = ratelimit.Rule{Name: "guests' messages", Max: 40, Per: time.Minute}
)

var (
	publicRequests = ratelimit.Rule{Name: "public requests", Max: 600, Per: time.Minute}

	errBusy = problem.Unavailable("the server is busy; try again in a moment")
)

// Count counts the request against a rule, by the client's address. Past the limit it returns a problem.TooMany.
func (s *Server) Count(c echo.Context, rule ratelimit.Rule) error {
	return s.Limiter.Take(c.Request().Context(), s.DB, s.Clock.Now(), rule, Address(c))
}

// Limit is Count as middleware.
func (s *Server) Limit(rule ratelimit.Rule) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := s.Count(c, rule); err != nil {
				return err
			}
			return next(c)
		}
	}
}

// Address is the client's network address, to key limits and caps by. An IPv6
// client is its /64, because it can pick any address in that.
func Address(c echo.Context) string {
	address, err := netip.ParseAddr(c.RealIP())
	if address = address.Unmap(); err != nil || address.Is4() {
		return address.String()
	}
	return netip.PrefixFrom(address, 64).Masked().String()
}

// addressExtractor believes X-Forwarded-For only as far back as the listed proxies wrote it.
func addressExtractor(proxies []netip.Prefix) echo.IPExtractor {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		network := net.IPNet{IP: proxy.Masked().Addr().AsSlice(), Mask: net.CIDRMask(proxy.Bits(), proxy.Addr().BitLen())}
		trust = append(trust, echo.TrustIPRange(&network))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}

// slots bounds how many of something go on at once.
type slots chan struct{}

func (s slots) take(ctx context.Context) (release func(), err error) {
	select {
	case s <- struct{}{}:
		return func() { <-s }, nil
	case <-time.After(admissionWait):
		return nil, errBusy
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// goneKey holds a channel that is closed when the client leaves, and not by the request's deadline.
const goneKey = "gone"

// admit refuses a request when too many are in hand, and gives the rest a deadline.
func (s *Server) admit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request := c.Request()
		c.Set(goneKey, request.Context().Done())
		release, err := s.requests.take(request.Context())
		if err != nil {
			return err
		}
		defer release()

		timeout := requestTimeout
		if s.bodyLimit(c) > maxBodyBytes {
			timeout = uploadTimeout
			connection := http.NewResponseController(c.Response())
			_ = connection.SetReadDeadline(time.Now().Add(timeout)) // a test's recorder has no deadlines
			_ = connection.SetWriteDeadline(time.Now().Add(timeout + writeGrace))
		}
		ctx, cancel := context.WithTimeout(request.Context(), timeout)
		defer cancel()
		c.SetRequest(request.WithContext(ctx))
		return next(c)
	}
}
