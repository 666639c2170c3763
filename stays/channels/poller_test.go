package channels_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/mail/mailtest"
	"innkeep/internal/safehttp"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/stays/channels/ical"
)

// channel is a local server of one feed, which a home follows.
type channel struct {
	host
	poller *channels.Poller

	mu              sync.Mutex
	status          int
	body            []byte
	asked, answered int // requests, and those that got the body
}

func newChannel(t *testing.T, policy safehttp.Policy, events ...string) *channel {
	c := &channel{host: newHost(t), status: http.StatusOK, body: calendar(events...)}
	c.poller = channels.NewPoller(c.DB, c.Clock, policy)
	server := httptest.NewServer(c)
	t.Cleanup(server.Close)
	address, err := channels.CheckAddress(safehttp.Loopback(), server.URL+"/secret.ics")
	if err != nil {
		t.Fatal(err)
	}
	c.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, _, err := channels.Subscribe(t.Context(), tx, by, c.home, "vrbo", address)
		return err
	})
	c.poller.RunDue(t)
	return c
}

func (c *channel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.asked++
	tag := fmt.Sprintf(`"%x"`, sha256.Sum256(c.body))
	if c.status == http.StatusOK && r.Header.Get("If-None-Match") == tag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	c.answered++
	w.Header().Set("ETag", tag)
	w.WriteHeader(c.status)
	_, _ = w.Write(c.body)
}

func (c *channel) serve(status int, body []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.status, c.body = status, body
}

func (c *channel) wasAsked(asked, answered int) {
	c.T.Helper()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.asked != asked || c.answered != answered {
		c.T.Errorf("asked %d times and answered %d, want %d and %d", c.asked, c.answered, asked, answered)
	}
}

func (c *channel) after(d time.Duration) {
	c.Clock.Advance(d)
	c.poller.RunDue(c.T)
}

func (c *channel) refresh() error { return c.poller.Refresh(c.T.Context(), c.Operator.ID, c.home.ID) }

func (c *channel) trouble() string {
	feed, err := channels.FeedByName(c.T.Context(), c.DB, c.Operator.ID, c.home.ID, "vrbo")
	if err != nil {
		c.T.Fatal(err)
	}
	return feed.Trouble
}

func TestFeedsArePolledConditionallyEveryQuarterHour(t *testing.T) {
	c := newChannel(t, safehttp.Loopback(), "a 07-01/07-04 Reserved - Ana", farBlock)
	c.after(10 * time.Minute)
	c.wasAsked(1, 1)
	c.after(5 * time.Minute)
	c.wasAsked(2, 1)

	c.serve(http.StatusOK, calendar(farBlock))
	c.after(15 * time.Minute)
	c.after(15 * time.Minute)
	c.hasCalendar("block 12-01/12-02")
}

func TestRefreshReadsAnOldFeedAndRefusesAStaleOne(t *testing.T) {
	c := newChannel(t, safehttp.Loopback(), farBlock)
	c.serve(http.StatusOK, calendar("a 07-01/07-04 Reserved - Ana", farBlock))
	for _, wait := range []time.Duration{time.Minute, 4 * time.Minute} {
		c.Clock.Advance(wait)
		if err := c.refresh(); err != nil {
			t.Fatal(err)
		}
	}
	c.wasAsked(2, 2)
	c.hasCalendar("stay 07-01/07-04", "block 12-01/12-02")

	c.serve(http.StatusBadGateway, nil)
	c.Clock.Advance(30 * time.Minute)
	if err := c.refresh(); err != nil {
		t.Errorf("a recent feed that fails once: %v", err)
	}
	c.Clock.Advance(31 * time.Minute)
	for range 2 {
		if err := c.refresh(); !errors.Is(err, stays.ErrStaleCalendar) {
			t.Errorf("a stale feed: %v", err)
		}
	}
	c.wasAsked(4, 4)
}

func TestAFailingFeedBacksOffFreesNothingAndIsReportedOnce(t *testing.T) {
	for says, body := range map[string][]byte{
		"no events": calendar(),
		"cut off":   bytes.TrimSuffix(calendar(farBlock), []byte("END:VCALENDAR\n")),
		"larger":    bytes.Repeat([]byte("x"), ical.MaxBytes+2),
	} {
		c := newChannel(t, safehttp.Loopback(), "a 07-01/07-04 Reserved - Ana")
		c.serve(http.StatusOK, body)
		for range 36 {
			c.after(5 * time.Minute)
		}
		c.wasAsked(7, 7) // at the start, and after 15, 20, 30, 50, 90 and 170 minutes
		c.hasCalendar("stay 07-01/07-04")
		mails := mailtest.Queued(t, c.DB)
		if len(mails) != 1 || !strings.Contains(mails[0].Text, says) || strings.Contains(mails[0].Text, "secret") {
			t.Errorf("%s: mails: %+v", says, mails)
		}
	}
}

func TestAPrivateAddressIsNeverDialled(t *testing.T) {
	c := newChannel(t, safehttp.Policy{}, farBlock)
	c.wasAsked(0, 0)
	if got := c.trouble(); !strings.Contains(got, "private network") {
		t.Errorf("trouble: %q", got)
	}
}

func TestStaffAreMailedOfAConflictOnce(t *testing.T) {
	c := newChannel(t, safehttp.Loopback(), farBlock)
	direct := c.Reserve(c.home, nights("07-01/07-04"))
	c.serve(http.StatusOK, calendar("a 07-02/07-05 Reserved - Ana", farBlock))
	c.after(15 * time.Minute)
	c.after(15 * time.Minute)
	mails := mailtest.Queued(t, c.DB)
	if len(mails) != 1 || !strings.Contains(mails[0].Text, direct.Code) || strings.Contains(mails[0].Text, direct.Name) {
		t.Errorf("mails: %+v", mails)
	}
	c.cancel(direct)
	c.after(time.Minute)
	c.hasCalendar("stay 07-02/07-05", "block 12-01/12-02")
}
