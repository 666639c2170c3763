package channels

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/internal/safehttp"
	"innkeep/stays"
	"innkeep/stays/channels/ical"
)

const (
	downloadTime = 20 * time.Second
	guestWaits   = 6 * time.Second // for all of a home's feeds together
	restAfterTry = time.Minute     // guests do not make a failing channel be asked more often
)

// Poller downloads feeds. It implements [stays.Feeds].
type Poller struct {
	db     *sqlx.DB
	clock  *clock.Clock
	client *http.Client
}

// NewPoller returns a poller that reaches only the addresses that the policy allows.
func NewPoller(db *sqlx.DB, clk *clock.Clock, policy safehttp.Policy) *Poller {
	return &Poller{db, clk, policy.Client(downloadTime)}
}

// Poll reads a feed now. A feed that cannot be read is no error: the cause is kept as its Trouble.
func (p *Poller) Poll(ctx context.Context, operator int64, feed Feed) error {
	return p.poll(ctx, operator, feed, downloadTime)
}

func (p *Poller) poll(ctx context.Context, operator int64, feed Feed, patience time.Duration) error {
	if feed.URL == "" {
		return nil
	}
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	got, trouble := fetch(limited, p.client, feed)
	return postgres.InTx(ctx, p.db, func(tx *sqlx.Tx) error {
		by := audit.Stamp{Operator: operator, Actor: "feed:" + feed.Name, At: p.clock.Now()}
		home, err := stays.LockProperty(ctx, tx, by, feed.PropertyID)
		if err != nil {
			return err
		}
		// If another poll was believed meanwhile, this download may be the older, and must not count as a second miss.
		latest, err := feedByID(ctx, tx, operator, feed.ID)
		if problem.KindOf(err) == problem.KindNotFound || err == nil && (latest.URL != feed.URL || !sameTime(latest.ReadAt, feed.ReadAt)) {
			return nil
		} else if err != nil {
			return err
		}
		if got.unchanged {
			return recordSuccess(ctx, tx, by, latest)
		}
		var calendar ical.Calendar
		if trouble == nil {
			calendar, trouble = ical.Read(got.body, home.Zone(), home.Today(by.At))
		}
		if trouble != nil {
			return recordTrouble(ctx, tx, by, latest, trouble, got.retryAfter)
		}
		return apply(ctx, tx, by, latest, calendar, got)
	})
}

func sameTime(a, b *time.Time) bool { return a == b || a != nil && b != nil && a.Equal(*b) }

// Refresh implements [stays.Feeds]. A home whose feeds are fresh costs one query.
func (p *Poller) Refresh(ctx context.Context, operator, propertyID int64) error {
	feeds, err := Feeds(ctx, p.db, operator, propertyID)
	if err != nil {
		return err
	}
	now := p.clock.Now()
	errs := make([]error, len(feeds))
	var polls sync.WaitGroup
	for i, feed := range feeds {
		if feed.URL != "" && !within(feed.ReadAt, freshFor, now) {
			polls.Go(func() { errs[i] = p.refresh(ctx, operator, feed, now) })
		}
	}
	polls.Wait()
	return errors.Join(errs...)
}

func (p *Poller) refresh(ctx context.Context, operator int64, feed Feed, now time.Time) (err error) {
	if !within(feed.TriedAt, restAfterTry, now) {
		if err := p.poll(ctx, operator, feed, guestWaits); err != nil {
			return err
		}
		if feed, err = feedByID(ctx, p.db, operator, feed.ID); err != nil {
			return err
		}
	}
	if feed.stale(now) {
		return stays.ErrStaleCalendar
	}
	return nil
}
