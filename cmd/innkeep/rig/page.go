package rig

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"

	"innkeep/internal/accounts"
	"innkeep/web/guest"
)

// Page returns a page as a browser with these cookies gets it.
func (in *Instance) Page(ctx context.Context, path string, cookies ...*http.Cookie) ([]byte, error) {
	return read(open(ctx, in.URL()+path, cookies...))
}

var eventsPath = regexp.MustCompile(`/o/[^"]+/chat/events/[^"]+`)

// OpenChat loads a guest's chat page, and returns the event stream that the page listens to.
func (in *Instance) OpenChat(ctx context.Context, o Operator, g *Guest) (io.ReadCloser, error) {
	operator, err := accounts.OperatorBySlug(ctx, in.rig.DB, o.Slug)
	if err != nil {
		return nil, err
	}
	page, err := in.Page(ctx, "/o/"+o.Slug+"/chat", &http.Cookie{Name: guest.Cookie(operator.ID), Value: g.Token}) //nolint:gosec // It is a request's cookie.
	if err != nil {
		return nil, err
	}
	return open(ctx, in.URL()+string(eventsPath.Find(page)))
}

// Metric reads one of the instance's Prometheus metrics.
func (in *Instance) Metric(ctx context.Context, name string) (float64, error) {
	page, err := read(open(ctx, in.metricsURL))
	if err != nil {
		return 0, err
	}
	found := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindSubmatch(page)
	if found == nil {
		return 0, fmt.Errorf("there is no metric %s", name)
	}
	return strconv.ParseFloat(string(found[1]), 64)
}

// open follows no redirect, so that a sign-in page is never taken for the page that was asked for.
func open(ctx context.Context, url string, cookies ...*http.Cookie) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
	if err != nil {
		return nil, err
	}
	for _, cookie := range cookies {
		request.AddCookie(cookie)
	}
	response, err := client.Transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close()
		return nil, fmt.Errorf("GET %s: %s", url, response.Status)
	}
	return response.Body, nil
}

func read(body io.ReadCloser, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer body.Close()
	return io.ReadAll(body)
}
