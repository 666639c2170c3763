// Package ical reads iCalendar feeds as channels really send them, and gives
// their events as nights at a property.
//
// It forgives loose syntax but never a doubt about dates: a feed that is cut
// off, or has an event whose nights cannot be told, is refused whole, because
// a missing event would read as a cancellation.
package ical

import (
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/problem"
)

// Limits on one feed.
const (
	MaxBytes = 5 << 20

	maxEvents = 5000 // current and future ones, repeats included
	maxRules  = 200
	// repeatYears is how far ahead a repeating event is followed.
	repeatYears = 3
	// openEndYears is where an event that runs "for ever" is cut.
	openEndYears = 10
)

// Calendar is one download of a feed.
type Calendar struct {
	Producer string  // its PRODID
	Events   []Event // those that take a night and did not end before today
	Empty    bool    // it has no event at all, not even a past or cancelled one
}

// Event takes the nights [CheckIn, CheckOut). Each repeat of a rule is an Event with a UID of its own.
type Event struct {
	UID                  string
	Summary, Description string
	CheckIn, CheckOut    civil.Date
	Tentative, Cancelled bool
}

// Read parses a feed for a property in zone. Its errors are problem.Invalid or problem.TooLarge.
func Read(data []byte, zone *time.Location, today civil.Date) (Calendar, error) {
	if len(data) > MaxBytes {
		return Calendar{}, problem.TooLarge("The calendar is larger than %d MB.", MaxBytes>>20)
	}
	file, err := parse(data)
	if err != nil {
		return Calendar{}, err
	}
	events := file.named("VEVENT")
	if len(events) == 0 && len(file.named("VFREEBUSY")) > 0 {
		return Calendar{}, problem.Invalid("The calendar gives free and busy times, not events. Use its full iCal address.")
	}
	r := reader{zones: newZones(file.named("VTIMEZONE"), zone), today: today}
	if err := r.readAll(events); err != nil {
		return Calendar{}, err
	}
	return Calendar{Producer: file.text("PRODID"), Events: r.events, Empty: len(events) == 0}, nil
}
