package ical

import (
	"fmt"
	"time"
)

// Write returns a calendar that says only which nights are taken. It writes each event's
// UID and dates and nothing else; a UID must be at most 70 letters, digits, dots and at signs.
func Write(events []Event, now time.Time) []byte {
	const day = "20060102"
	file := []byte("BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Innkeep//Calendar//EN\r\nCALSCALE:GREGORIAN\r\nMETHOD:PUBLISH\r\n")
	for _, e := range events {
		file = fmt.Appendf(file, "BEGIN:VEVENT\r\nUID:%s\r\nDTSTAMP:%s\r\nDTSTART;VALUE=DATE:%s\r\nDTEND;VALUE=DATE:%s\r\nSUMMARY:Not available\r\nEND:VEVENT\r\n",
			e.UID, now.UTC().Format(day+"T150405Z"), e.CheckIn.In(time.UTC).Format(day), e.CheckOut.In(time.UTC).Format(day))
	}
	return append(file, "END:VCALENDAR\r\n"...)
}
