package web

import (
	"cmp"
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"github.com/lib/pq"

	"innkeep/components"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

const (
	statusClientLeft = 499             // for the log alone
	briefWait        = 2 * time.Second // the Retry-After of a problem that names none

	// Classes of PostgreSQL's error codes.
	badData      = "22"
	lostRace     = "40"
	outOfRoom    = "53"
	shuttingDown = "57"

	// Its codes for text that it cannot store.
	badEncoding = "22021"
	badEscape   = "22P05"
)

var errNoSuchPage = problem.NotFound("there is nothing at this address")

var answers = map[problem.Kind]struct {
	status int
	title  string
}{
	problem.KindInternal:     {http.StatusInternalServerError, "Something went wrong"},
	problem.KindInvalid:      {http.StatusUnprocessableEntity, "Please check that"},
	problem.KindNotFound:     {http.StatusNotFound, "Not found"},
	problem.KindConflict:     {http.StatusConflict, "That is no longer possible"},
	problem.KindForbidden:    {http.StatusForbidden, "Not allowed"},
	problem.KindUnauthorized: {http.StatusUnauthorized, "No access"},
	problem.KindTooLarge:     {http.StatusRequestEntityTooLarge, "Too large"},
	problem.KindTooMany:      {http.StatusTooManyRequests, "Please wait a little"},
	problem.KindUnavailable:  {http.StatusServiceUnavailable, "Back in a moment"},
}

// StatusOf returns the HTTP status for an error.
func StatusOf(err error) int { return answers[problem.KindOf(err)].status }

type errorBody struct {
	Error struct {
		Message string `json:"message"`
	} `json:"error"`
}

// answerError turns whatever a handler returned into JSON, a toast or a page.
func (s *Server) answerError(err error, c echo.Context) {
	response := c.Response()
	if response.Committed {
		return
	}
	if clientLeft(c) {
		response.WriteHeader(statusClientLeft)
		return
	}
	err = classify(err)
	kind, message := problem.KindOf(err), problem.Message(err)
	switch kind {
	case problem.KindInternal:
		message += " (request " + response.Header().Get(echo.HeaderXRequestID) + ")"
	case problem.KindTooMany, problem.KindUnavailable:
		wait := cmp.Or(problem.RetryAfter(err), briefWait)
		response.Header().Set(echo.HeaderRetryAfter, strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	default:
	}
	response.Header().Set(echo.HeaderCacheControl, "no-store")
	response.Header().Del(echo.HeaderContentDisposition)

	// If this last answer cannot be written, the client has gone.
	if wantsJSON(c) {
		var body errorBody
		body.Error.Message = message
		_ = c.JSON(StatusOf(err), body)
		return
	}
	if IsHTMX(c) {
		response.Header().Set("HX-Retarget", "#toast")
		response.Header().Set("HX-Reswap", "innerHTML")
		response.Header().Set("HX-Reselect", ".toast")
		response.Header().Set("HX-Push-Url", "false")
	}
	_ = RenderStatus(c, StatusOf(err), s.failureView(c, kind, sentence(message)))
}

func (s *Server) failureView(c echo.Context, kind problem.Kind, message string) templ.Component {
	if s.GuestFailure != nil {
		if view := s.GuestFailure(c, kind); view != nil {
			return view
		}
	}
	if IsHTMX(c) {
		return components.Toast(message)
	}
	return components.Failure(answers[kind].title, message)
}

// classify gives a kind to the errors of the router and the database that have a
// meaning for the client.
func classify(err error) error {
	if problem.KindOf(err) != problem.KindInternal {
		return err
	}
	if errors.Is(err, echo.ErrNotFound) || errors.Is(err, echo.ErrMethodNotAllowed) {
		return errNoSuchPage
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return unreadable(err, "the request")
	}
	if refusal := pq.As(err); refusal != nil {
		switch {
		case refusal.Code == badEncoding || refusal.Code == badEscape:
			return problem.Invalid("the text holds a NUL or a byte that is not UTF-8")
		case refusal.Code.Class() == lostRace || refusal.Code.Class() == outOfRoom || refusal.Code.Class() == shuttingDown:
			return errBusy
		}
	}
	if _, unreachable := errors.AsType[*net.OpError](err); unreachable ||
		errors.Is(err, driver.ErrBadConn) || errors.Is(err, postgres.ErrConnectionLost) || errors.Is(err, context.DeadlineExceeded) {
		return errBusy
	}
	return err
}

// redact returns an internal error's text for the log. PostgreSQL quotes the
// value in a complaint about data, so such an error is reduced to its code.
func redact(err error) string {
	text := fmt.Sprint(err)
	if refusal := pq.As(err); refusal != nil && refusal.Code.Class() == badData {
		return strings.ReplaceAll(text, refusal.Message, refusal.Code.Name())
	}
	return text
}

func clientLeft(c echo.Context) bool {
	gone, _ := c.Get(goneKey).(<-chan struct{})
	select {
	case <-gone:
		return true
	default:
		return false
	}
}

func wantsJSON(c echo.Context) bool {
	path := c.Request().URL.Path
	return strings.HasPrefix(path, "/api/") || path == "/readyz"
}
