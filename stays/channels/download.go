package channels

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"innkeep/internal/problem"
	"innkeep/internal/safehttp"
	"innkeep/stays/channels/ical"
)

// download is a server's answer to a conditional request for a feed.
type download struct {
	body               []byte
	unchanged          bool
	etag, lastModified string
	retryAfter         time.Duration // comes with a failure
}

// fetch downloads a feed. Its errors are for a manager to read, and never repeat the secret address.
func fetch(ctx context.Context, client *http.Client, feed Feed) (download, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, feed.URL, nil)
	if err != nil {
		return download{}, problem.Invalid("The address is not valid.")
	}
	request.Header.Set("User-Agent", "Innkeep calendar sync")
	request.Header.Set("Accept", "text/calendar, */*;q=0.5")
	if feed.ETag != "" {
		request.Header.Set("If-None-Match", feed.ETag)
	}
	if feed.LastModified != "" {
		request.Header.Set("If-Modified-Since", feed.LastModified)
	}
	response, err := client.Do(request)
	if err != nil {
		return download{}, explain(err)
	}
	defer response.Body.Close()

	switch status := response.StatusCode; {
	case status == http.StatusNotModified && feed.ETag+feed.LastModified != "":
		return download{unchanged: true}, nil
	case status == http.StatusUnauthorized, status == http.StatusForbidden, status == http.StatusNotFound, status == http.StatusGone:
		return download{}, problem.Invalid("The channel answered %d %s. Copy the calendar's address from it again.", status, http.StatusText(status))
	case status != http.StatusOK:
		seconds, _ := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 31)
		return download{retryAfter: time.Duration(seconds) * time.Second}, problem.Unavailable("The channel answered %d %s.", status, http.StatusText(status))
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, ical.MaxBytes+1)) // The reader refuses the extra byte.
	if err != nil {
		return download{}, explain(err)
	}
	return download{body: body, etag: storable(response.Header.Get("ETag"), 300), lastModified: storable(response.Header.Get("Last-Modified"), 100)}, nil
}

func explain(err error) error {
	if errors.Is(err, safehttp.ErrRefused) {
		return problem.Invalid("The address leads to a private network, which this server may not reach.")
	}
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		return problem.Unavailable("The channel did not answer in time.")
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return problem.Unavailable("The address's server was not found.")
	}
	return problem.Unavailable("The connection to the channel failed.")
}
