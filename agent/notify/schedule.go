package notify

import (
	"slices"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/clock"
	"innkeep/stays"
)

// Moment is a point in a stay at which its guest is written to. It is also a key in the catalogue.
type Moment string

// The moments. The first three follow a change at once, and the others are Reminders.
const (
	Confirmation   Moment = "confirmation"
	Changed        Moment = "changed"
	Cancelled      Moment = "cancelled"
	BeforeArrival  Moment = "before_arrival"
	ArrivalDay     Moment = "arrival_day"
	BeforeCheckout Moment = "before_checkout"
)

// Reminders lists the moments that have a [Timing], in the order of a stay.
var Reminders = []Moment{BeforeArrival, ArrivalDay, BeforeCheckout}

func (m Moment) isReminder() bool { return slices.Contains(Reminders, m) }

var momentNames = map[Moment]string{
	Confirmation: "Confirmation", Changed: "Change", Cancelled: "Cancellation",
	BeforeArrival: "Before arrival", ArrivalDay: "Arrival day", BeforeCheckout: "Before checkout",
}

// Name returns what staff call the moment, or "" if there is no such moment.
func (m Moment) Name() string { return momentNames[m] }

// Timing says when a reminder is sent, on the home's own clocks.
type Timing struct {
	On         bool            `json:"on"`
	DaysBefore int             `json:"days_before"`
	At         clock.TimeOfDay `json:"at"`
}

const mostDaysBefore = 30

// DaysBefore returns how long before its day a reminder may be sent.
func (m Moment) DaysBefore() (least, most int) {
	switch m {
	case BeforeArrival:
		return 1, mostDaysBefore
	case BeforeCheckout:
		return 0, mostDaysBefore
	default:
		return 0, 0
	}
}

// QuietHours is the part of the day in which guests are left in peace. Equal ends mean none.
type QuietHours struct {
	From  clock.TimeOfDay `json:"from"`
	Until clock.TimeOfDay `json:"until"`
}

// release returns t, or the end of the quiet hours if t is in them.
func (q QuietHours) release(t time.Time, zone *time.Location) time.Time {
	day := civil.DateOf(t.In(zone))
	from, until := q.From.On(day, zone), q.Until.On(day, zone)
	switch overnight := q.From > q.Until; {
	case t.Before(until) && (overnight || !t.Before(from)):
		return until
	case overnight && !t.Before(from):
		return q.Until.On(day.AddDays(1), zone)
	default:
		return t
	}
}

// slot is when one reminder of one stay may be sent.
type slot struct {
	due, expires time.Time
	occasion     string // differs when the day that it speaks of does
}

// slotOf returns the slot of a reminder, unless the stay gets no such reminder. One whose time had
// passed when the stay was entered is left out, so that a late booking or an import mails nobody.
func (p Plan) slotOf(m Moment, r stays.Reservation, home *stays.Property) (slot, bool) {
	timing, zone, midnight := p.Timings[m], home.Zone(), clock.TimeOfDay(0)
	day, expires := r.CheckIn, midnight.On(r.CheckIn, zone)
	switch m {
	case ArrivalDay:
		expires = midnight.On(r.CheckIn.AddDays(1), zone)
	case BeforeCheckout:
		day, expires = r.CheckOut, r.Departure(home)
	default:
	}
	due := timing.At.On(day.AddDays(-timing.DaysBefore), zone)
	if m == BeforeCheckout && due.Before(r.Arrival(home)) {
		due = timing.At.On(r.CheckOut.AddDays(-1), zone) // a short stay is not told to leave before it begins
	}
	due = p.Quiet.release(due, zone)
	wanted := timing.On && r.Status == stays.Confirmed && due.After(r.CreatedAt) && due.Before(expires)
	return slot{due, expires, string(m) + " " + day.String()}, wanted
}
