package channels

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/channels/ical"
)

var errEmptied = problem.Invalid("The calendar suddenly has no events, so its nights stay taken.")

// Receive takes a file as one poll of a home's feed, which it adds if the name is new.
// It refuses a file that cannot be read. Of one that is suddenly empty it only takes note.
func Receive(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property, name string, file []byte) (Feed, error) {
	calendar, err := ical.Read(file, home.Zone(), home.Today(by.At))
	if err != nil {
		return Feed{}, err
	}
	if _, err := stays.LockProperty(ctx, tx, by, home.ID); err != nil {
		return Feed{}, err
	}
	feed, err := ensureFeed(ctx, tx, by, home, name)
	if err != nil {
		return Feed{}, err
	}
	if err := apply(ctx, tx, by, feed, calendar, download{}); err != nil {
		return Feed{}, err
	}
	return feedByID(ctx, tx, by.Operator, feed.ID)
}

// apply brings a poll's calendar into the home's.
func apply(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, feed Feed, calendar ical.Calendar, from download) error {
	if !isMarketplace(feed.Channel) {
		feed.Channel = cmp.Or(Recognise(calendar.Producer), feed.Channel)
	}
	err := edit(ctx, tx, by, feed.PropertyID, func(d *diary) error {
		coming := func(e *event) bool { return e.FeedID == feed.ID && e.live() && e.CheckOut.After(d.today) }
		if calendar.Empty && slices.ContainsFunc(d.events, coming) {
			return errEmptied
		}
		seen := sightings(calendar, feed.Channel, uidDomain(d.ID, d.Slug))
		d.follow(feed, seen)
		feed.Events, feed.ETag, feed.LastModified = len(seen), from.etag, from.lastModified
		if slices.ContainsFunc(d.events, func(e *event) bool { return coming(e) && e.Misses > 0 }) {
			feed.ETag, feed.LastModified = "", "" // The second poll that lacks an event must not be answered "not modified".
		}
		return nil
	})
	if errors.Is(err, errEmptied) {
		return recordTrouble(ctx, tx, by, feed, err, 0)
	} else if err != nil {
		return err
	}
	return recordSuccess(ctx, tx, by, feed)
}

// ConfirmEmpty is a manager's word that a feed which lost all its events is right. Their nights are freed.
func ConfirmEmpty(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, feed Feed) error {
	err := edit(ctx, tx, by, feed.PropertyID, func(d *diary) (err error) {
		if feed, err = feedByID(ctx, tx, by.Operator, feed.ID); err != nil {
			return err
		}
		if !feed.Emptied {
			return problem.Conflict("that calendar is not empty now, so nothing was freed")
		}
		for range goneAfter {
			d.follow(feed, nil)
		}
		return nil
	})
	if err != nil {
		return err
	}
	feed.Events = 0
	if err := recordSuccess(ctx, tx, by, feed); err != nil {
		return err
	}
	return audit.Record(ctx, tx, by, "feed.emptied", stays.PropertySubject(feed.PropertySlug), feed.Name)
}

func recordSuccess(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, feed Feed) error {
	if _, err := tx.ExecContext(ctx, `
		UPDATE feeds SET channel = $3, events = $4, etag = $5, last_modified = $6, tried_at = $7, read_at = $7, next_poll_at = $8,
			failures = 0, trouble = '', troubled_since = NULL, emptied = false, alerted = false
		WHERE operator_id = $1 AND id = $2`,
		by.Operator, feed.ID, feed.Channel, feed.Events, feed.ETag, feed.LastModified, by.At, by.At.Add(pollEvery)); err != nil {
		return fmt.Errorf("record poll: %w", err)
	}
	return nil
}

// recordTrouble notes a poll that was not believed, and backs off by at least the time that the
// server asked for. Trouble that has lasted is put to the managers, once.
func recordTrouble(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, feed Feed, cause error, asked time.Duration) error {
	const firstWait, longestWait = 5 * time.Minute, 2 * time.Hour
	wait := min(max(firstWait<<min(feed.Failures, 10), asked), longestWait)
	var lasting bool
	if err := tx.GetContext(ctx, &lasting, `
		UPDATE feeds SET tried_at = $3, next_poll_at = $4, failures = failures + 1, trouble = $5, emptied = $6,
			troubled_since = coalesce(troubled_since, $3), etag = '', last_modified = ''
		WHERE operator_id = $1 AND id = $2 RETURNING NOT alerted AND troubled_since <= $7`,
		by.Operator, feed.ID, by.At, by.At.Add(wait), storable(problem.Message(cause), 300), errors.Is(cause, errEmptied),
		by.At.Add(-staleAfter)); err != nil {
		return fmt.Errorf("record poll: %w", err)
	}
	if !lasting {
		return nil
	}
	return jobs.Enqueue(ctx, tx, alertJob{by.Operator})
}
