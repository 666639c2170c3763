// Package problem holds the few kinds of error that a person can act on.
//
// A problem's message is written for that person and is safe to show. Any other
// error is internal, and its text belongs in the log alone.
package problem

import (
	"errors"
	"fmt"
	"time"
)

// Kind says what went wrong, coarsely enough to choose a status code.
type Kind int

// The kinds of problem. KindInternal is the kind of every other error.
const (
	KindInternal Kind = iota
	KindInvalid
	KindNotFound
	KindConflict
	KindForbidden
	KindUnauthorized
	KindTooLarge
	KindTooMany
	KindUnavailable
)

type refusal struct {
	kind       Kind
	cause      error
	retryAfter time.Duration
}

func (r *refusal) Error() string { return r.cause.Error() }
func (r *refusal) Unwrap() error { return r.cause }

// Invalid reports input that can never succeed as it is.
func Invalid(format string, args ...any) error {
	return &refusal{kind: KindInvalid, cause: fmt.Errorf(format, args...)}
}

// NotFound reports a record that does not exist, or that belongs to someone else.
func NotFound(format string, args ...any) error {
	return &refusal{kind: KindNotFound, cause: fmt.Errorf(format, args...)}
}

// Conflict reports an action that the present state of the records rules out.
func Conflict(format string, args ...any) error {
	return &refusal{kind: KindConflict, cause: fmt.Errorf(format, args...)}
}

// Forbidden reports an action that the caller is known not to be allowed.
func Forbidden(format string, args ...any) error {
	return &refusal{kind: KindForbidden, cause: fmt.Errorf(format, args...)}
}

// Unauthorized reports missing or invalid credentials.
func Unauthorized(format string, args ...any) error {
	return &refusal{kind: KindUnauthorized, cause: fmt.Errorf(format, args...)}
}

// TooLarge reports input beyond a stated limit of size.
func TooLarge(format string, args ...any) error {
	return &refusal{kind: KindTooLarge, cause: fmt.Errorf(format, args...)}
}

// TooMany reports a rate limit that lifts after the given time.
func TooMany(retryAfter time.Duration, format string, args ...any) error {
	return &refusal{kind: KindTooMany, cause: fmt.Errorf(format, args...), retryAfter: retryAfter}
}

// Unavailable reports that the action may succeed if it is tried again later.
func Unavailable(format string, args ...any) error {
	return &refusal{kind: KindUnavailable, cause: fmt.Errorf(format, args...)}
}

// KindOf returns the kind of the outermost problem in err's chain.
func KindOf(err error) Kind {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.kind
	}
	return KindInternal
}

// Message returns what a person may be told about err.
func Message(err error) string {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.Error()
	}
	return "something went wrong on our side"
}

// RetryAfter returns how long a rate limit lasts, or zero for any other error.
func RetryAfter(err error) time.Duration {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.retryAfter
	}
	return 0
}
