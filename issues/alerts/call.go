package alerts

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"database/sql"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/riverqueue/river"

	"innkeep/internal/jobs"
)

const callTimeout = 15 * time.Second

// A call sends one round of an alert to one webhook. With no alert it is a test.
type call struct {
	Operator int64    `json:"operator"`
	Webhook  int64    `json:"webhook"`
	Alert    int64    `json:"alert"`
	Round    int      `json:"round"`
	For      []string `json:"for"`   // the names of those who were mailed
	Quiet    bool     `json:"quiet"` // it should not wake anyone
}

func (call) Kind() string { return "alert_webhook" }

// Five attempts span about six minutes, after which the next round calls again anyway.
func (call) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: jobs.SlowQueue, MaxAttempts: 5, Priority: 1}
}

func (s Sender) call(ctx context.Context, c call) error {
	var hook Webhook
	err := s.DB.GetContext(ctx, &hook, `SELECT format, url, secret FROM alert_webhooks WHERE operator_id = $1 AND id = $2`, c.Operator, c.Webhook)
	var p payload
	if err == nil {
		p, err = s.payload(ctx, c)
	}
	if errors.Is(err, sql.ErrNoRows) {
		return nil // removed or acknowledged meanwhile
	}
	if err != nil {
		return err
	}
	again, failure := s.post(ctx, hook, p)
	why := ""
	if failure != nil {
		why = failure.Error()
	}
	_, err = s.DB.ExecContext(ctx, `UPDATE alert_webhooks SET called_at = $3, failure = $4 WHERE operator_id = $1 AND id = $2`,
		c.Operator, c.Webhook, s.Clock.Now(), why)
	if again && c.Alert != 0 {
		return failure
	}
	return err
}

func (s Sender) payload(ctx context.Context, c call) (payload, error) {
	p := payload{
		Version: 1, ID: fmt.Sprintf("alert_%d_%d", c.Alert, c.Round), Type: "alert.test", For: append([]string{}, c.For...), quiet: c.Quiet,
		Level: Waiting, Title: "A test from Innkeep", Body: "Alerts will arrive here.", URL: s.BaseURL + "/staff/issues",
	}
	if c.Alert == 0 {
		return p, nil
	}
	var a Raised
	err := s.DB.GetContext(ctx, &a, `SELECT `+raisedColumns+` FROM alerts a WHERE operator_id = $1 AND id = $2 AND acknowledged_at IS NULL`, c.Operator, c.Alert)
	if err != nil {
		return p, err
	}
	link, err := newLink(ctx, s.DB, a, 0, s.Clock.Now())
	p.Type, p.Subject, p.Round = "alert.raised", a.Subject, c.Round+1
	p.Level, p.Title, p.Body = a.Level, a.Title, a.Body
	p.URL, p.AcknowledgeURL = s.BaseURL+a.Path, s.BaseURL+link
	return p, err
}

// post makes one call. If that fails, it says whether another might succeed.
func (s Sender) post(ctx context.Context, hook Webhook, p payload) (again bool, failure error) {
	header, body, err := hook.Format.encode(p)
	if err != nil {
		return false, err
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, hook.URL, bytes.NewReader(body))
	if err != nil {
		return false, errors.New("the address cannot be used")
	}
	request.Header = header
	sign(header, hook.Key, p.ID, s.Clock.Now(), body)

	client := *s.Client // a redirected POST becomes a GET, which would succeed and deliver nothing
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := client.Do(request)
	if err != nil {
		if withAddress, ok := errors.AsType[*url.Error](err); ok {
			err = withAddress.Err // the address is a secret, and job errors are logged
		}
		return true, err
	}
	defer response.Body.Close()
	if status := response.StatusCode; status >= 300 {
		again = status >= 500 || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout
		return again, fmt.Errorf("the server answered %d %s", status, http.StatusText(status))
	}
	return false, nil
}

// sign adds the headers of the Standard Webhooks specification.
func sign(header http.Header, key []byte, id string, at time.Time, body []byte) {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(id + "." + timestamp + "."))
	mac.Write(body)
	header.Set("Webhook-Id", id)
	header.Set("Webhook-Timestamp", timestamp)
	header.Set("Webhook-Signature", "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil)))
}
