package rig

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"
)

// Request is one call of the JSON API.
type Request struct {
	Method, Path, Token string
	IdempotencyKey      string
	Body                any // a []byte is sent as it is, and anything else as JSON
}

// Caller gets a request answered, and decodes the answer unless answer is nil.
type Caller interface {
	Call(ctx context.Context, r Request, answer any) error
}

// RefusalError is an answer with a status of 300 or more.
type RefusalError struct {
	Status int
	text   string
}

func (e *RefusalError) Error() string { return e.text }

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64, IdleConnTimeout: time.Minute}, Timeout: 10 * time.Minute}

// Call sends a request once.
func (in *Instance) Call(ctx context.Context, r Request, answer any) (err error) {
	body, raw := r.Body.([]byte)
	if !raw && r.Body != nil {
		if body, err = json.Marshal(r.Body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, r.Method, in.URL()+r.Path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+r.Token)
	if r.IdempotencyKey != "" {
		request.Header.Set("Idempotency-Key", r.IdempotencyKey)
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		return err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		return &RefusalError{response.StatusCode, fmt.Sprintf("%s %s: %s %s", r.Method, r.Path, response.Status, bytes.TrimSpace(body))}
	}
	if answer == nil {
		return nil
	}
	return json.Unmarshal(body, answer)
}
