package web_test

import (
	"bytes"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"innkeep/internal/accounts"
	"innkeep/internal/clock"
	"innkeep/internal/ratelimit"
	"innkeep/web"
	"innkeep/web/webtest"
)

func TestAFormFromAnotherSiteIsIgnored(t *testing.T) {
	manager := webtest.New(t).As(accounts.Manager)
	manager.With("Sec-Fetch-Site", "cross-site").Post("/manage/tokens", "name", "Forged").Expect(http.StatusForbidden)
	manager.With("Origin", "https://elsewhere.example").Post("/manage/tokens", "name", "Forged").Expect(http.StatusForbidden)
	page := manager.With("Sec-Fetch-Site", "same-origin").Post("/manage/tokens", "name", "Genuine").Has("Genuine").Lacks("Forged")
	if policy := page.Header.Get("Content-Security-Policy"); !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	site := webtest.New(t)
	script, manager := site.API(), site.As(accounts.Manager)
	script.JSON(http.MethodPost, "/api/v1/users", `{"name": "`+strings.Repeat("a", 70_000)+`"}`).Expect(http.StatusRequestEntityTooLarge).Has("64 KB")
	script.JSON(http.MethodPost, "/api/v1/users", `{"name": `).Expect(http.StatusUnprocessableEntity).Has("JSON")
	script.Get("/api/v1/audit?q=%00").Expect(http.StatusUnprocessableEntity).Has("NUL")
	script.Get("/api/v1/nothing").Expect(http.StatusNotFound).Has(`{"error":{"message"`)
	manager.Get("/staff/calendar?from=2027-02-30").Expect(http.StatusUnprocessableEntity).Has("must be a date")
	manager.Get("/manage/team/99999999999999999999").Expect(http.StatusNotFound)
	manager.Get("/manage/audit?page=99999999999").Expect(http.StatusOK)
}

func TestAnInternalErrorIsLoggedAndNotShown(t *testing.T) {
	var log bytes.Buffer
	server := web.New(web.App{Log: slog.New(slog.NewTextHandler(&log, nil)), Clock: clock.Real(), Limiter: ratelimit.Limiter{Off: true}})
	server.Public.GET("/fails/:token", func(echo.Context) error { return errors.New("the disk is full") })
	server.Public.GET("/panics/:token", func(echo.Context) error { panic("the disk is full") })
	for _, path := range []string{"/fails/hunter2", "/panics/hunter2"} {
		log.Reset()
		answer := httptest.NewRecorder()
		server.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		if answer.Code != http.StatusInternalServerError || strings.Contains(answer.Body.String(), "disk") {
			t.Errorf("%s answered %d: %s", path, answer.Code, answer.Body)
		}
		if !strings.Contains(log.String(), "the disk is full") || strings.Contains(log.String(), "hunter2") {
			t.Errorf("%s logged %s", path, &log)
		}
	}
}

func TestOnlyATrustedProxyCanNameTheClient(t *testing.T) {
	const allowed = 30 // sign-in attempts from one address
	for proxies, want := range map[string]int{"127.0.0.0/8": http.StatusOK, "192.0.2.0/24": http.StatusTooManyRequests} {
		site := webtest.New(t, func(app *web.App) {
			app.Limiter.Off, app.TrustedProxies = false, []netip.Prefix{netip.MustParsePrefix(proxies)}
		})
		first, second := site.Visitor().With("X-Forwarded-For", "198.51.100.1"), site.Visitor().With("X-Forwarded-For", "198.51.100.2")
		for range allowed {
			first.Post("/sign-in", "email", "not an address")
		}
		if first.Post("/sign-in").Expect(http.StatusTooManyRequests).Header.Get("Retry-After") == "" {
			t.Error("the refusal does not say how long it lasts")
		}
		second.Post("/sign-in", "email", "ida@example.com").Expect(want)
	}
}
