package ical

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"cloud.google.com/go/civil"

	"innkeep/internal/problem"
)

var (
	today     = civil.Date{Year: 2031, Month: time.March, Day: 3}
	madrid, _ = time.LoadLocation("Europe/Madrid")
)

// feed makes a calendar of events whose lines are separated by "|".
func feed(events ...string) string {
	parts := []string{"BEGIN:VCALENDAR"}
	for _, event := range events {
		if !strings.HasPrefix(event, "BEGIN:") {
			event = "BEGIN:VEVENT|" + event + "|END:VEVENT"
		}
		parts = append(parts, event)
	}
	return strings.ReplaceAll(strings.Join(parts, "|")+"|END:VCALENDAR|", "|", "\r\n")
}

const customZone = "BEGIN:VTIMEZONE|TZID:(UTC-05:00) Office|" +
	"BEGIN:STANDARD|DTSTART:16010101T020000|TZOFFSETTO:-0500|RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11|END:STANDARD|" +
	"BEGIN:DAYLIGHT|DTSTART:16010101T020000|TZOFFSETTO:-0400|RRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3|END:DAYLIGHT|END:VTIMEZONE"

const twoNights = "UID:a|DTSTART;VALUE=DATE:20310502|DTEND;VALUE=DATE:20310504"

func TestNights(t *testing.T) {
	for name, c := range map[string]struct{ feed, want string }{
		"dates":              {feed(twoNights), "05-02/05-04"},
		"no end":             {feed("DTSTART:20310502"), "05-02/05-03"},
		"end at the start":   {feed("DTSTART:20310502|DTEND:20310502"), "05-02/05-03"},
		"duration":           {feed("DTSTART:20310502|DURATION:P1W|BEGIN:VALARM|DURATION:PT5M|END:VALARM"), "05-02/05-09"},
		"duration in hours":  {feed("DTSTART:20310502T160000|DURATION:PT43H"), "05-02/05-04"},
		"an appointment":     {feed("DTSTART:20310502T100000|DTEND:20310502T120000"), ""},
		"a day in times":     {feed("DTSTART:20310502T000000|DTEND:20310502T235959"), "05-02/05-03"},
		"UTC":                {feed("DTSTART:20310501T220000Z|DTEND:20310503T220000Z"), "05-02/05-04"},
		"ISO with offsets":   {feed("DTSTART:2031-05-01T19:00:00-04:00|DTEND:2031-05-04T10:00:00+02:00"), "05-02/05-04"},
		"a date has no zone": {feed("DTSTART;TZID=Asia/Tokyo;VALUE=DATE:20310502"), "05-02/05-03"},
		"Windows zone":       {feed(`DTSTART;TZID="Tokyo Standard Time":20310503T030000|DURATION:P2D`), "05-02/05-04"},
		"prefixed zone":      {feed("DTSTART;TZID=/vendor/1/Asia/Tokyo:20310503T030000|DURATION:P2D"), "05-02/05-04"},
		"Outlook whole day":  {feed("DTSTART;TZID=Asia/Tokyo:20310502T000000|DURATION:P2D|X-MICROSOFT-CDO-ALLDAYEVENT:TRUE"), "05-02/05-04"},
		"defined zone": {
			feed("DTSTART;TZID=(UTC-05:00) Office:20310308T183000|DTEND;TZID=(UTC-05:00) Office:20310312T183000", customZone), "03-09/03-12"},
		"loose syntax":     {"\ufeff\nbegin:vcalendar\n\nBegin:VEvent\nstray line\ndtstart:2031\n 0502 \nEND:VEVENT\nEND:VCALENDAR\n<!-- cached -->", "05-02/05-03"},
		"two calendars":    {feed(twoNights) + feed("DTSTART:20310601"), "05-02/05-04 06-01/06-02"},
		"over and running": {feed("DTSTART:20310201|DTEND:20310205", "DTSTART:20310227|DTEND:20310305"), "02-27/03-05"},
		"a later revision": {feed(twoNights, "UID:a|SEQUENCE:2|DTSTART:20310510"), "05-10/05-11"},
		"a shared UID":     {feed(twoNights, "UID:a|DTSTART:20310510"), "05-02/05-04 05-10/05-11"},
		"repeats": {
			feed(twoNights+"|RRULE:FREQ=WEEKLY;UNTIL=20310530|EXDATE;VALUE=DATE:20310509,20310516|RDATE;VALUE=DATE:20310701",
				"UID:a|RECURRENCE-ID;VALUE=DATE:20310523|DTSTART:20310524"),
			"05-02/05-04 07-01/07-03 05-30/06-01 05-24/05-25"},
		"repeats from long ago":    {feed("DTSTART:19980815|RRULE:FREQ=YEARLY;COUNT=34"), "08-15/08-16"},
		"repeats over a change":    {feed("DTSTART;TZID=Europe/Madrid:20310322T233000|DURATION:P1D|RRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=2"), "03-22/03-23 04-05/04-06"},
		"a rule that never occurs": {feed(twoNights + "|RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"), "05-02/05-04"},
	} {
		calendar, err := Read([]byte(c.feed), madrid, today)
		var got []string
		for _, event := range calendar.Events {
			got = append(got, event.CheckIn.String()[5:]+"/"+event.CheckOut.String()[5:])
		}
		if err != nil || strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, %v; want %s", name, got, err, c.want)
		}
	}
}

func TestTextIsUnfoldedAndUnescaped(t *testing.T) {
	calendar, err := Read([]byte(feed(twoNights+"|SUMMARY;LANGUAGE=pt:In\xc3| \xaas\\, 2|DESCRIPTION:Jos\xe9\\nCode: X\x00|STATUS:cancelled")), madrid, today)
	if err != nil {
		t.Fatal(err)
	}
	if event := calendar.Events[0]; event.Summary != "Inês, 2" || event.Description != "José\nCode: X" || !event.Cancelled {
		t.Errorf("got %+v", event)
	}
}

func TestOnlyACalendarWithoutEventsIsEmpty(t *testing.T) {
	none, _ := Read([]byte(feed()), madrid, today)
	past, _ := Read([]byte(feed("DTSTART:20200101")), madrid, today)
	if !none.Empty || past.Empty {
		t.Errorf("Empty: %v without events, %v with a past one", none.Empty, past.Empty)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for want, data := range map[string]string{
		"empty":            " \r\n",
		"web page":         "<html>Sign in</html>",
		"not a calendar":   `{"error": "gone"}`,
		"not closed":       feed("BEGIN:VEVENT|DTSTART:20310502", twoNights),
		"goes on after":    feed() + "BEGIN:VEVENT\r\n",
		"no DTSTART":       feed("SUMMARY:Reserved"),
		`"20310231"`:       feed("DTSTART:20310231"),
		"ends before":      feed("DTSTART:20310502|DTEND:20310501"),
		"RRULE":            feed(twoNights + "|RRULE:FREQ=SECONDLY"),
		"free and busy":    feed("BEGIN:VFREEBUSY|END:VFREEBUSY"),
		"more than 5000":   feed(strings.Split(strings.Repeat("DTSTART:20310502|RRULE:FREQ=DAILY ", 5), " ")[:5]...),
		"larger than 5 MB": strings.Repeat(" ", MaxBytes+1),
	} {
		if _, err := Read([]byte(data), madrid, today); err == nil || !strings.Contains(problem.Message(err), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
}

func TestAFeedCutAnywhereIsRefused(t *testing.T) {
	whole := strings.TrimSpace(feed(twoNights, "DTSTART:20310601"))
	for length := range len(whole) {
		if _, err := Read([]byte(whole[:length]), madrid, today); err == nil {
			t.Errorf("accepted %q", whole[:length])
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(feed(twoNights + "|SUMMARY:Reserved|RRULE:FREQ=MONTHLY;BYDAY=1FR;UNTIL=20320101T000000Z|EXDATE:20310606")))
	f.Add([]byte(feed(customZone, "DTSTART;TZID=(UTC-05:00) Office:20310308T183000|DURATION:P2DT3H")))
	f.Fuzz(func(t *testing.T, data []byte) {
		calendar, err := Read(data, madrid, today)
		if err != nil && problem.KindOf(err) == problem.KindInternal {
			t.Fatalf("not a refusal: %v", err)
		}
		for _, event := range calendar.Events {
			text := event.UID + event.Summary + event.Description
			if !event.CheckIn.Before(event.CheckOut) || event.CheckOut.Before(today) || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
				t.Fatalf("unfit event %+v", event)
			}
		}
	})
}
