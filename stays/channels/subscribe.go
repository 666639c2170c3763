package channels

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/problem"
	"innkeep/internal/safehttp"
	"innkeep/stays"
)

const maxFeedsPerHome = 12

var (
	nameShape = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]{0,39}$`)
	webcal    = regexp.MustCompile(`(?i)^webcals?://`)
)

// CheckAddress vets a feed's address as it was typed, and returns it as it is fetched.
func CheckAddress(policy safehttp.Policy, typed string) (*url.URL, error) {
	return policy.CheckURL(webcal.ReplaceAllString(strings.TrimSpace(typed), "https://"))
}

// Subscribe makes a home follow the calendar at an address from [CheckAddress], and has it polled
// at once. A known name gets the new address; with no name, one is made from the address.
// It reports whether anything changed.
func Subscribe(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property, name string, address *url.URL) (Feed, bool, error) {
	if _, err := stays.LockProperty(ctx, tx, by, home.ID); err != nil {
		return Feed{}, false, err
	}
	feeds, err := Feeds(ctx, tx, by.Operator, home.ID)
	if err != nil {
		return Feed{}, false, err
	}
	if i := slices.IndexFunc(feeds, func(f Feed) bool { return f.URL == address.String() }); i >= 0 {
		return feeds[i], false, nil
	}
	feed, err := ensureFeed(ctx, tx, by, home, cmp.Or(name, unusedName(address, feeds)))
	if err != nil {
		return Feed{}, false, err
	}
	feed.URL, feed.Channel = address.String(), cmp.Or(Recognise(address.Hostname()), feed.Channel)
	if _, err := tx.ExecContext(ctx, `
		UPDATE feeds SET url = $3, channel = $4, etag = '', last_modified = '', failures = 0, next_poll_at = $5
		WHERE operator_id = $1 AND id = $2`, by.Operator, feed.ID, feed.URL, feed.Channel, by.At.Add(pollEvery)); err != nil {
		return Feed{}, false, fmt.Errorf("subscribe: %w", err)
	}
	if err := audit.Record(ctx, tx, by, "feed.subscribed", stays.PropertySubject(home.Slug), feed.Name+" at "+address.Hostname()); err != nil {
		return Feed{}, false, err
	}
	return feed, true, jobs.Enqueue(ctx, tx, pollJob{by.Operator, feed.ID})
}

// unusedName names a feed after its marketplace or its site, such as "airbnb" or "google-2".
func unusedName(address *url.URL, feeds []Feed) string {
	labels := strings.Split(strings.ToLower(address.Hostname()), ".")
	base := cmp.Or(string(Recognise(address.Hostname())), labels[max(len(labels)-2, 0)])
	if _, err := checkName(base + "-99"); err != nil || len(base) < 4 {
		base = "calendar"
	}
	name := base
	for n := 2; slices.ContainsFunc(feeds, func(f Feed) bool { return f.Name == name }); n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	return name
}

func checkName(typed string) (string, error) {
	name := strings.Join(strings.Fields(strings.ToLower(typed)), "-")
	if !nameShape.MatchString(name) || stays.Source(name) == stays.Direct {
		return "", problem.Invalid(`name: must be up to 40 letters, digits and hyphens, and not "direct"`)
	}
	return name, nil
}

// ensureFeed returns a locked home's feed, which it adds if the name is new.
func ensureFeed(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property, name string) (Feed, error) {
	name, err := checkName(name)
	if err != nil {
		return Feed{}, err
	}
	if _, err := tx.ExecContext(ctx, `
		INSERT INTO feeds (operator_id, property_id, name, channel, next_poll_at) SELECT $1, $2, $3, $4, $5
		WHERE (SELECT count(*) FROM feeds WHERE operator_id = $1 AND property_id = $2) < $6 ON CONFLICT DO NOTHING`,
		by.Operator, home.ID, name, channelCalled(name), by.At, maxFeedsPerHome); err != nil {
		return Feed{}, fmt.Errorf("add feed: %w", err)
	}
	feed, err := FeedByName(ctx, tx, by.Operator, home.ID, name)
	if problem.KindOf(err) == problem.KindNotFound {
		return Feed{}, problem.Invalid("%s already follows %d calendars, which is the most", home.Name, maxFeedsPerHome)
	}
	return feed, err
}

// Unsubscribe removes a feed and its blocks. The reservations that came from it stay.
func Unsubscribe(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, feed Feed) error {
	if err := edit(ctx, tx, by, feed.PropertyID, func(d *diary) error {
		for _, e := range d.events {
			e.dropped = e.FeedID == feed.ID
		}
		return nil
	}); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `DELETE FROM feeds WHERE operator_id = $1 AND id = $2`, by.Operator, feed.ID); err != nil {
		return fmt.Errorf("unsubscribe: %w", err)
	}
	return audit.Record(ctx, tx, by, "feed.removed", stays.PropertySubject(feed.PropertySlug), feed.Name)
}
