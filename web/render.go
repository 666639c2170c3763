package web

import (
	"bytes"
	"context"
	"encoding/base64"
	"net/http"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/internal/problem"
	"innkeep/web/assets"
)

const (
	noticeCookie = "innkeep_notice"
	visitKey     = "visit"
	refusalKey   = "refusal status"
)

// visitOf returns what views will be told about this request.
func visitOf(c echo.Context) *components.Visit {
	visit, ok := c.Get(visitKey).(*components.Visit)
	if !ok {
		visit = &components.Visit{URL: *c.Request().URL, AssetURL: assets.URL}
		c.Set(visitKey, visit)
	}
	return visit
}

// beginVisit gives a page its banner, and the notice that Redirect left for it.
func (s *Server) beginVisit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if wantsJSON(c) {
			return next(c)
		}
		visit := visitOf(c)
		visit.Banner = s.Banner
		if left := Cookie(c, noticeCookie); left != "" && strings.Contains(c.Request().Header.Get(echo.HeaderAccept), echo.MIMETextHTML) {
			notice, _ := base64.RawURLEncoding.DecodeString(left)
			visit.Notice = string(notice)
			s.SetCookie(c, noticeCookie, "", -time.Second)
		}
		return next(c)
	}
}

// Render answers with a page or a fragment.
func Render(c echo.Context, view templ.Component) error {
	if status, refused := c.Get(refusalKey).(int); refused {
		return RenderStatus(c, status, view)
	}
	return RenderStatus(c, http.StatusOK, view)
}

// RenderStatus is Render with a status. It sends nothing if the view fails.
func RenderStatus(c echo.Context, status int, view templ.Component) error {
	// An error page is rendered after the request's deadline has passed.
	ctx := components.WithVisit(context.WithoutCancel(c.Request().Context()), *visitOf(c))
	var page bytes.Buffer
	if err := view.Render(ctx, &page); err != nil {
		return err
	}
	return c.HTMLBlob(status, page.Bytes())
}

// Refuse answers a form that failed with err. If the person can mend it, page is
// shown again with the reason and with what they typed. Any other error is
// returned as it is.
func Refuse(c echo.Context, err error, page echo.HandlerFunc) error {
	switch err = classify(err); problem.KindOf(err) {
	case problem.KindInvalid, problem.KindConflict, problem.KindTooLarge, problem.KindTooMany:
		request := c.Request()
		visitOf(c).Refusal = components.Refusal{Action: request.URL.Path, Message: Explain(err), Values: request.PostForm}
		c.Set(refusalKey, StatusOf(err))
		return page(c)
	default:
		return err
	}
}

// Redirect sends the browser on after a form. The next page shows the notice,
// unless it is empty.
func (s *Server) Redirect(c echo.Context, to, notice string) error {
	if notice != "" {
		s.SetCookie(c, noticeCookie, base64.RawURLEncoding.EncodeToString([]byte(notice)), time.Minute)
	}
	if IsHTMX(c) {
		c.Response().Header().Set("HX-Redirect", to)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, to)
}

// IsHTMX reports whether htmx sent the request, and so may want a fragment.
func IsHTMX(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }
