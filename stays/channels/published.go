package channels

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"innkeep/internal/passcode"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/channels/ical"
)

// Published returns the calendar at the last part of a [Publication.Path], and notes that it was fetched.
//
// It gives dates alone. It leaves out holds, the channel's own events, another channel's booking
// window, and any block that was lately an echo: two channels would keep that alive for ever.
func Published(ctx context.Context, db postgres.Handle, codes *passcode.Codes, now time.Time, file string) ([]byte, error) {
	errUnknown := problem.NotFound("there is no such calendar")
	nonce, signed := codes.Signed(signedAs, strings.TrimSuffix(file, ".ics"))
	if !signed {
		return nil, errUnknown
	}
	var target struct {
		Operator int64        `db:"operator_id"`
		Home     int64        `db:"property_id"`
		Channel  stays.Source `db:"channel"`
	}
	err := db.GetContext(ctx, &target, `
		UPDATE published_feeds SET fetched_at = $2 WHERE nonce = $1 RETURNING operator_id, property_id, channel`, nonce, now)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, errUnknown
	} else if err != nil {
		return nil, fmt.Errorf("find published calendar: %w", err)
	}
	home, err := stays.PropertyByID(ctx, db, target.Operator, target.Home)
	if err != nil {
		return nil, err
	}
	var taken []struct {
		stays.Nights
		Key string `db:"key"`
	}
	if err := db.SelectContext(ctx, &taken, `
		SELECT 'stay ' || id AS key, check_in, check_out FROM reservations
		WHERE operator_id = $1 AND property_id = $2 AND check_out >= $4 AND status = 'confirmed' AND source <> $3
		UNION ALL
		SELECT origin || ' ' || check_in, check_in, check_out FROM calendar_entries c
		WHERE operator_id = $1 AND property_id = $2 AND check_out >= $4 AND kind = 'block' AND (origin NOT LIKE 'feed:%' OR EXISTS (
			SELECT FROM feed_events e JOIN feeds f ON (f.operator_id, f.id) = (e.operator_id, e.feed_id)
			WHERE e.operator_id = $1 AND e.property_id = $2 AND c.origin = 'feed:' || f.id
				AND e.check_in <= c.check_in AND e.check_out >= c.check_out
				AND f.channel <> $3 AND e.kind <> 'window' AND (e.echoed_on IS NULL OR e.echoed_on < $4::date - 1)))
		ORDER BY check_in, key`, target.Operator, home.ID, target.Channel, home.Today(now)); err != nil {
		return nil, fmt.Errorf("read taken nights: %w", err)
	}
	events := make([]ical.Event, len(taken))
	for i, t := range taken {
		uid := fmt.Sprintf("%.12x", sha256.Sum256([]byte(nonce+t.Key))) + uidDomain(home.ID, home.Slug)
		events[i] = ical.Event{UID: uid, CheckIn: t.CheckIn, CheckOut: t.CheckOut}
	}
	return ical.Write(events, now), nil
}

// uidDomain ends the UIDs that a home publishes, so that it knows them when a feed sends them back.
func uidDomain(id int64, slug string) string {
	return fmt.Sprintf("@%.6x.innkeep", sha256.Sum256(fmt.Append(nil, id, slug)))
}
