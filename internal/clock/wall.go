package clock

import "time"

// TimeOfDayOf returns what the clocks of an instant's own zone show, to the minute.
func TimeOfDayOf(t time.Time) TimeOfDay { return TimeOfDay(t.Hour()*60 + t.Minute()) }
