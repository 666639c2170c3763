package clock

import (
	"fmt"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/problem"
)

// TimeOfDay is a time on a wall clock, in minutes after midnight.
type TimeOfDay int

// ParseTimeOfDay reads a time written as 15:00.
func ParseTimeOfDay(text string) (TimeOfDay, error) {
	t, err := time.Parse("15:04", text)
	if err != nil {
		return 0, problem.Invalid("%q is not a time of day; write it as 15:00", text)
	}
	return TimeOfDayOf(t), nil
}

// On returns the instant at which the clocks of a zone show t on a day.
func (t TimeOfDay) On(day civil.Date, zone *time.Location) time.Time {
	return time.Date(day.Year, day.Month, day.Day, 0, int(t), 0, 0, zone)
}

func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", t/60, t%60) }

// TimeOfDayOf returns what the clocks of an instant's own zone show, to the minute.
func TimeOfDayOf(t time.Time) TimeOfDay { return TimeOfDay(t.Hour()*60 + t.Minute()) }
