package web

import (
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/labstack/echo/v4"

	"innkeep/internal/problem"
	"innkeep/web/assets"
)

// logRequest gives a request its id and logs how it ended. It logs the route's
// pattern and never the path, query or a refusal's message, because those hold
// tokens and what guests typed.
func (s *Server) logRequest(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		started, id := time.Now(), rand.Text()[:12]
		c.Response().Header().Set(echo.HeaderXRequestID, id)
		err := next(c)
		if err != nil {
			c.Error(err)
		}
		method, route, status, took := knownMethod(c.Request().Method), c.Path(), c.Response().Status, time.Since(started)
		if s.Observe != nil {
			s.Observe(method, route, status, took)
		}
		level, attrs := slog.LevelInfo, []slog.Attr{
			slog.String("id", id), slog.String("method", method), slog.String("route", route),
			slog.Int("status", status), slog.Duration("took", took),
		}
		switch {
		case status >= http.StatusInternalServerError && problem.KindOf(err) == problem.KindInternal:
			level, attrs = slog.LevelError, append(attrs, slog.String("error", redact(err)))
		case route == "/healthz" || route == "/readyz" || route == assets.Prefix+"*":
			level = slog.LevelDebug
		}
		s.Log.LogAttrs(c.Request().Context(), level, "request", attrs...)
		return nil
	}
}

// knownMethod keeps a client from inventing labels for logs and metrics.
func knownMethod(method string) string {
	switch method {
	case http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodOptions:
		return method
	default:
		return "OTHER"
	}
}

func recoverPanic(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return next(c)
	}
}
