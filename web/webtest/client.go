package webtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"innkeep/internal/accounts"
)

// Client keeps cookies and follows redirects, as a browser without scripts does.
// Its methods fail the test if a request cannot be made.
type Client struct {
	User accounts.User // zero unless signed in
	HTTP *http.Client

	t      testing.TB
	base   string
	header http.Header
}

// Visitor returns a client that is not signed in.
func (s *Site) Visitor() *Client {
	jar, _ := cookiejar.New(nil) // it never fails
	return &Client{HTTP: &http.Client{Jar: jar}, t: s.T, base: s.URL, header: http.Header{"Accept": {"text/html"}}}
}

// With returns the same client, sending one more header.
func (c Client) With(name, value string) *Client {
	c.header = c.header.Clone()
	c.header.Set(name, value)
	return &c
}

// Direct returns the same client, not following redirects.
func (c Client) Direct() *Client {
	c.HTTP = &http.Client{Jar: c.HTTP.Jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return &c
}

// Get fetches a path.
func (c Client) Get(path string) Response {
	c.t.Helper()
	return c.Send(http.MethodGet, path, nil)
}

// Post sends a form, given as names and values in turn.
func (c Client) Post(path string, fields ...string) Response {
	c.t.Helper()
	return c.post(path, valuesOf(fields))
}

func (c Client) post(path string, form url.Values) Response {
	c.t.Helper()
	return c.With("Content-Type", "application/x-www-form-urlencoded").Send(http.MethodPost, path, strings.NewReader(form.Encode()))
}

// Upload sends a form with one file, and other fields as Post takes them.
func (c Client) Upload(path, field, filename string, content []byte, fields ...string) Response {
	c.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		c.must(form.WriteField(fields[i], fields[i+1]))
	}
	file, err := form.CreateFormFile(field, filename)
	c.must(err)
	_, err = file.Write(content)
	c.must(errors.Join(err, form.Close()))
	return c.With("Content-Type", form.FormDataContentType()).Send(http.MethodPost, path, &body)
}

// JSON sends body as JSON. A string is sent as it is.
func (c Client) JSON(method, path string, body any) Response {
	c.t.Helper()
	text, raw := body.(string)
	if !raw {
		encoded, err := json.Marshal(body)
		c.must(err)
		text = string(encoded)
	}
	return c.With("Content-Type", "application/json").Send(method, path, strings.NewReader(text))
}

// Send makes any request.
func (c Client) Send(method, path string, body io.Reader) Response {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.base+strings.TrimPrefix(path, c.base), body)
	c.must(err)
	request.Header = c.header.Clone()
	answer, err := c.HTTP.Do(request)
	c.must(err)
	defer answer.Body.Close()
	var content []byte
	if answer.Header.Get("Content-Type") != "text/event-stream" { // which has no end
		content, err = io.ReadAll(answer.Body)
		c.must(err)
	}
	c.header = c.header.Clone()
	c.header.Del("Content-Type")
	return Response{Status: answer.StatusCode, Header: answer.Header, Path: answer.Request.URL.Path, Body: string(content), client: c}
}

func (c Client) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func valuesOf(fields []string) url.Values {
	values := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		values.Add(fields[i], fields[i+1])
	}
	return values
}
