package channels

import (
	"context"
	"fmt"
	"time"

	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
)

// How often feeds are read, and how long they are trusted.
const (
	pollEvery  = 15 * time.Minute
	freshFor   = 3 * time.Minute // an older feed is read again before nights are held
	staleAfter = time.Hour       // if it then cannot be read, the booking goes to a person
)

// Feed is a calendar that a home follows.
type Feed struct {
	ID           int64        `db:"id"`
	PropertyID   int64        `db:"property_id"`
	PropertySlug string       `db:"property_slug"`
	PropertyName string       `db:"property_name"`
	Name         string       `db:"name"`
	Channel      stays.Source `db:"channel"`
	URL          string       `db:"url"` // a secret; empty if the calendar is sent to the API
	ETag         string       `db:"etag"`
	LastModified string       `db:"last_modified"`
	TriedAt      *time.Time   `db:"tried_at"`
	ReadAt       *time.Time   `db:"read_at"`
	Failures     int          `db:"failures"`
	Trouble      string       `db:"trouble"` // why the last poll was not believed
	Emptied      bool         `db:"emptied"` // the trouble is that all its events vanished
	Events       int          `db:"events"`  // how many it had when last read
}

// Health sums up whether a feed can be relied on.
type Health string

// The states of a feed.
const (
	Healthy Health = "healthy"
	Waiting Health = "waiting" // for its first poll
	Failing Health = "failing" // but still recent enough to book by
	Stale   Health = "stale"
	Emptied Health = "emptied" // until a manager says whether that is right
)

// Health returns the feed's state.
func (f Feed) Health(now time.Time) Health {
	switch {
	case f.Emptied:
		return Emptied
	case f.TriedAt == nil:
		return Waiting
	case f.stale(now):
		return Stale
	case f.Trouble != "":
		return Failing
	}
	return Healthy
}

func (f Feed) stale(now time.Time) bool { return f.URL != "" && !within(f.ReadAt, staleAfter, now) }

func within(then *time.Time, span time.Duration, now time.Time) bool {
	return then != nil && now.Sub(*then) < span
}

// Feeds returns the feeds of a home or, given 0, of all homes, by home and name.
func Feeds(ctx context.Context, db postgres.Handle, operator, home int64) ([]Feed, error) {
	if home == 0 {
		return selectFeeds(ctx, db, operator, ``)
	}
	return selectFeeds(ctx, db, operator, `AND f.property_id = $2`, home)
}

// FeedByName returns one of a home's feeds.
func FeedByName(ctx context.Context, db postgres.Handle, operator, home int64, name string) (Feed, error) {
	return onlyFeed(selectFeeds(ctx, db, operator, `AND f.property_id = $2 AND f.name = $3`, home, storable(name, 100)))
}

func feedByID(ctx context.Context, db postgres.Handle, operator, id int64) (Feed, error) {
	return onlyFeed(selectFeeds(ctx, db, operator, `AND f.id = $2`, id))
}

func selectFeeds(ctx context.Context, db postgres.Handle, operator int64, and string, args ...any) ([]Feed, error) {
	var feeds []Feed
	if err := db.SelectContext(ctx, &feeds, `
		SELECT f.id, f.property_id, p.slug AS property_slug, p.name AS property_name, f.name, channel, url, etag, last_modified,
			tried_at, read_at, failures, trouble, emptied, events
		FROM feeds f JOIN properties p ON (p.operator_id, p.id) = (f.operator_id, f.property_id)
		WHERE f.operator_id = $1 `+and+` ORDER BY p.name, p.id, f.name`, append([]any{operator}, args...)...); err != nil {
		return nil, fmt.Errorf("read feeds: %w", err)
	}
	return feeds, nil
}

func onlyFeed(found []Feed, err error) (Feed, error) {
	if err != nil {
		return Feed{}, err
	}
	if len(found) == 0 {
		return Feed{}, problem.NotFound("there is no such feed")
	}
	return found[0], nil
}

// Connected reports whether any of an operator's homes follows a feed.
func Connected(ctx context.Context, db postgres.Handle, operator int64) (connected bool, err error) {
	err = db.GetContext(ctx, &connected, `SELECT EXISTS (SELECT FROM feeds WHERE operator_id = $1)`, operator)
	return connected, err
}
