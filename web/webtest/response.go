package webtest

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Response is an answer that has been read to its end. Its assertions return it,
// so that they can be chained.
type Response struct {
	Status int
	Header http.Header
	Path   string // after any redirects
	Body   string

	client Client
}

// Expect ends the test unless the status is the given one.
func (r Response) Expect(status int) Response {
	r.client.t.Helper()
	if r.Status != status {
		r.client.t.Fatalf("%s: status %d, want %d: %.600s", r.Path, r.Status, status, r.Text())
	}
	return r
}

// Has fails the test unless Text holds each of texts.
func (r Response) Has(texts ...string) Response {
	r.client.t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.Text(), text) {
			r.client.t.Errorf("%s lacks %q: %.1500s", r.Path, text, r.Text())
		}
	}
	return r
}

// Lacks fails the test if any of texts is on the page or in its markup.
func (r Response) Lacks(texts ...string) Response {
	r.client.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.Text(), text) || strings.Contains(r.Body, text) {
			r.client.t.Errorf("%s shows %q", r.Path, text)
		}
	}
	return r
}

// Text is a page's words with single spaces between them, or any other body as it is.
func (r Response) Text() string {
	r.client.t.Helper()
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "text/html") {
		return r.Body
	}
	r.Body = strings.ReplaceAll(r.Body, "<", " <")
	return strings.Join(strings.Fields(r.Find("body").Text()), " ")
}

// Find selects elements of a page.
func (r Response) Find(selector string) *goquery.Selection {
	r.client.t.Helper()
	page, err := goquery.NewDocumentFromReader(strings.NewReader(r.Body))
	r.client.must(err)
	return page.Find(selector)
}

// Decode reads a JSON body.
func (r Response) Decode(into any) {
	r.client.t.Helper()
	r.client.must(json.Unmarshal([]byte(r.Body), into))
}

// Submit sends the page's form whose action ends in the given text, with the
// values it shows and with changes, given as names and values in turn.
func (r Response) Submit(action string, changes ...string) Response {
	r.client.t.Helper()
	form := r.Find(`form[method=post][action$="` + action + `"]`).First()
	if form.Length() == 0 {
		r.client.t.Fatalf("%s has no form for %s: %.1500s", r.Path, action, r.Text())
	}
	values, changed := shownIn(form), valuesOf(changes)
	for name := range changed {
		if form.Find(`[name="`+name+`"]`).Length() == 0 {
			r.client.t.Fatalf("the form for %s has no field %s", action, name)
		}
	}
	maps.Copy(values, changed)
	return r.client.post(form.AttrOr("action", ""), values)
}

func shownIn(form *goquery.Selection) url.Values {
	values := url.Values{}
	for _, control := range form.Find("input[name], select[name], textarea[name]").EachIter() {
		value := control.AttrOr("value", "")
		switch {
		case control.Is("[type=checkbox]:not([checked]), [type=radio]:not([checked])"):
			continue
		case control.Is("textarea"):
			value = control.Text()
		case control.Is("select"):
			value = control.Find("option[selected]").AttrOr("value", control.Find("option").AttrOr("value", ""))
		}
		values.Add(control.AttrOr("name", ""), value)
	}
	return values
}
