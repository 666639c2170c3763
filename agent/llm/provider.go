// Package llm lets a language model do the talking, with the same tools, facts and cards as the built-in reader.
//
// The model is never trusted. It sees no secret, its calls take their scope from the turn, no call of its
// accepts an offer, and its prose is shown only if the turn's facts support it. When it fails, is slow or
// is over budget, the built-in reader answers the same turn.
package llm

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// Provider is one model at one maker's API.
type Provider interface {
	// Complete makes one attempt, with no retries. An answer with an error status is a [*StatusError].
	Complete(ctx context.Context, r Request) (Response, error)
}

// Request is one call of a model.
type Request struct {
	System string // never varies, so that providers can cache it with the tools
	Tools  []Tool
	// Messages starts with the guest's, and each call in it is followed by its result.
	Messages  []Message
	ProseOnly bool // the tools are listed, and may not be called
	MaxTokens int
}

// Tool describes a tool to a model.
type Tool struct {
	Name, Description string
	Schema            json.RawMessage // of its arguments
}

// Role says who a message is from.
type Role string

// The roles of a message.
const (
	User      Role = "user"
	Assistant Role = "assistant"
	Result    Role = "result"
)

// Message is one message of a model's context.
type Message struct {
	Role  Role   `json:"role"`
	Text  string `json:"text,omitempty"`
	Calls []Call `json:"calls,omitempty"`
	// Thoughts is signed reasoning that a provider wants back, untouched, while the turn lasts.
	Thoughts json.RawMessage `json:"thoughts,omitempty"`

	CallID string `json:"call_id,omitempty"` // of a result, as are the next two
	Tool   string `json:"tool,omitempty"`
	Failed bool   `json:"failed,omitempty"`
}

// Call is a model's request to run a tool.
type Call struct {
	ID        string `json:"id"`
	Tool      string `json:"tool"`
	Arguments string `json:"arguments"`           // in a Request, always a JSON object
	Signature []byte `json:"signature,omitempty"` // a provider's, which it wants back with the call
}

// Response is a model's answer.
type Response struct {
	Message
	Stop  Stop
	Usage Usage
}

// Stop says why a model stopped.
type Stop string

// The reasons to stop. An answer that is cut off or refused is never used, not even in part.
const (
	Finished Stop = ""
	CutOff   Stop = "cut off"
	Refusal  Stop = "refused"
)

// Usage counts tokens.
type Usage struct {
	Input  int64 `db:"input_tokens"` // cached ones included
	Cached int64 `db:"cached_tokens"`
	Output int64 `db:"output_tokens"` // reasoning included
}

// StatusError is a provider's answer with an error status. It leaves out the body, which may quote a guest or the key.
type StatusError struct {
	Status     int
	RetryAfter time.Duration // 0 if the provider did not say
}

// ErrorFrom returns the error of an HTTP answer.
func ErrorFrom(status int, header http.Header) *StatusError {
	e, wait := &StatusError{Status: status}, header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(wait, 64); err == nil {
		e.RetryAfter = time.Duration(min(max(seconds, 0), 3600) * float64(time.Second))
	} else if at, err := http.ParseTime(wait); err == nil {
		e.RetryAfter = max(0, time.Until(at))
	}
	return e
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("the provider answered %d %s", e.Status, http.StatusText(e.Status))
}
