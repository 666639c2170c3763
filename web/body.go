package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"

	"github.com/labstack/echo/v4"

	"innkeep/internal/problem"
)

// formOverhead is room for a form's other fields beside a file of the greatest size.
const formOverhead = maxBodyBytes

type routeKey struct{ method, path string }

// AllowBody lets a route take a body, or a form with files, of up to limit bytes
// in place of 64 KB, and gives it longer to do so.
func (s *Server) AllowBody(route *echo.Route, limit int64) {
	s.bodyLimits[routeKey{route.Method, route.Path}] = limit
}

func (s *Server) bodyLimit(c echo.Context) int64 {
	return max(s.bodyLimits[routeKey{c.Request().Method, c.Path()}], maxBodyBytes)
}

// boundBody enforces the route's limit. It also reads a plain form, because
// FormValue would hide a failure and report every field as empty.
func (s *Server) boundBody(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request, limit := c.Request(), s.bodyLimit(c)
		allowed := limit
		if isMultipart(request) {
			allowed += formOverhead
		}
		if request.ContentLength > allowed {
			return tooLarge(limit)
		}
		request.Body = http.MaxBytesReader(c.Response().Writer, request.Body, allowed)
		if !wantsJSON(c) {
			if err := request.ParseForm(); err != nil {
				return unreadable(err, "the form")
			}
		}
		defer func() {
			if form := c.Request().MultipartForm; form != nil {
				_ = form.RemoveAll() // net/http cleans up only the request it made, not this copy
			}
		}()
		return next(c)
	}
}

// ReadBody returns the raw body.
func ReadBody(c echo.Context) ([]byte, error) {
	body, err := io.ReadAll(c.Request().Body)
	if err != nil {
		return nil, unreadable(err, "the request")
	}
	return body, nil
}

// ReadJSON decodes the body into a struct, ignoring fields that it lacks. An
// empty body is an empty object.
func ReadJSON(c echo.Context, into any) error {
	body, err := ReadBody(c)
	if err != nil {
		return err
	}
	return DecodeJSON(body, into)
}

// DecodeJSON is ReadJSON for a body that has been read.
func DecodeJSON(body []byte, into any) error {
	if len(bytes.TrimSpace(body)) == 0 {
		return nil
	}
	err := json.Unmarshal(body, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return problem.Invalid("the body must be a JSON object")
		}
		return problem.Invalid("%s must be %s", mismatch.Field, jsonKind(mismatch.Type))
	}
	if err != nil {
		return problem.Invalid("the body cannot be read as JSON: %w", err)
	}
	return nil
}

func jsonKind(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list"
	default:
		return "a string"
	}
}

func unreadable(err error, what string) error {
	if excess, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return tooLarge(excess.Limit)
	}
	return problem.Invalid("%s was cut off or is malformed; nothing was changed", what)
}

func tooLarge(limit int64) error {
	size := fmt.Sprintf("%d KB", limit>>10)
	if limit >= 1<<20 {
		size = fmt.Sprintf("%d MB", (limit+1<<19)>>20)
	}
	return problem.TooLarge("this is larger than the limit of %s; nothing was changed", size)
}
