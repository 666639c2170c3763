package channels

import (
	"time"

	"cloud.google.com/go/civil"

	"innkeep/stays"
)

// eventKind says what a feed's event stands for.
type eventKind string

const (
	kindStay   eventKind = "stay"   // a guest: it becomes a reservation
	kindClosed eventKind = "closed" // perhaps a guest; the feed does not say
	kindBlock  eventKind = "block"
	kindWindow eventKind = "window" // closed by one channel's own rules, so never passed on to another
)

// goneAfter is how many polls in a row must lack an event before its nights are freed.
// The trigger close_claimed_nights has the same number.
const goneAfter = 2

// eventRow is a row of feed_events. Rows are compared with ==, so replace a pointer only to change its value.
type eventRow struct {
	stays.Nights
	ID            string      `db:"id"             json:"id"`
	PropertyID    int64       `db:"property_id"    json:"property_id"`
	FeedID        int64       `db:"feed_id"        json:"feed_id"`
	UID           string      `db:"uid"            json:"uid"`
	Kind          eventKind   `db:"kind"           json:"kind"`
	Title         string      `db:"title"          json:"title"`
	Code          string      `db:"code"           json:"code"`
	GuestName     string      `db:"guest_name"     json:"guest_name"`
	ReservationID int64       `db:"reservation_id" json:"reservation_id,omitzero"`
	Misses        int         `db:"misses"         json:"misses"`
	EchoedOn      *civil.Date `db:"echoed_on"      json:"echoed_on"` // the last day that other claims held all its nights
	FirstSeen     time.Time   `db:"first_seen"     json:"first_seen"`
}

// event is a feed's claim to some nights, followed from one poll to the next.
type event struct {
	eventRow
	Channel stays.Source `db:"channel"`

	saved   eventRow
	stay    *stay // the reservation that it stands for or repeats, if any
	dropped bool  // to be deleted
}

func (e *event) live() bool { return e.Misses < goneAfter && !e.dropped }

func (e *event) identity() identity { return identity{e.Nights, e.Channel, e.Code, e.GuestName} }
