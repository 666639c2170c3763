package web

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"innkeep/internal/problem"
)

// A form may lead on to Stripe's payment page, and nowhere else off this server.
const contentPolicy = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; " +
	"form-action 'self' https://checkout.stripe.com; frame-ancestors "

// secure sets the protective headers, and refuses a write that a browser says
// came from another site. That is the whole defence against forged forms, so
// forms carry no token. The API reads no cookie and needs no such defence.
func (s *Server) secure() echo.MiddlewareFunc {
	sameOrigin := http.NewCrossOriginProtection()
	if base, err := url.Parse(s.BaseURL); err == nil && base.Host != "" {
		_ = sameOrigin.AddTrustedOrigin(base.Scheme + "://" + base.Host) // for a proxy that rewrites Host
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			header := c.Response().Header()
			header.Set(echo.HeaderContentSecurityPolicy, contentPolicy+"'none'")
			header.Set(echo.HeaderXContentTypeOptions, "nosniff")
			header.Set(echo.HeaderReferrerPolicy, "same-origin") // some paths hold a token
			header.Set(echo.HeaderCacheControl, "no-store")
			if s.overTLS() {
				header.Set(echo.HeaderStrictTransportSecurity, "max-age=31536000")
			}
			if !wantsJSON(c) && sameOrigin.Check(c.Request()) != nil {
				return problem.Forbidden("this form was sent from another site, so it was ignored")
			}
			return next(c)
		}
	}
}

// AllowFraming lets this server's pages, and those of the given origins, show
// the response in a frame. The origins must already have been validated.
func AllowFraming(c echo.Context, origins []string) {
	c.Response().Header().Set(echo.HeaderContentSecurityPolicy, contentPolicy+strings.Join(append([]string{"'self'"}, origins...), " "))
}

// overTLS reports whether people reach this server over TLS.
func (s *Server) overTLS() bool { return strings.HasPrefix(s.BaseURL, "https://") }

// SetCookie sets a cookie that scripts cannot read and that other sites' forms
// do not carry. A negative lifetime deletes it.
func (s *Server) SetCookie(c echo.Context, name, value string, lifetime time.Duration) {
	c.SetCookie(&http.Cookie{ //nolint:gosec // Secure follows the base address, so that a server on plain HTTP works.
		Name: name, Value: value, Path: "/", MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, Secure: s.overTLS(), SameSite: http.SameSiteLaxMode,
	})
}

// Cookie returns a cookie's value, or "".
func Cookie(c echo.Context, name string) string {
	cookie, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}
