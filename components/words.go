package components

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"

	"cloud.google.com/go/civil"

	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/stays"
)

// Money writes an amount for the signed-in pages, which are in English: "€460.00".
func Money(a money.Amount) string { return i18n.Printer{Language: i18n.English}.Money(a) }

// Date writes "Mon 10 May 2027".
func Date(d civil.Date) string { return d.In(time.UTC).Format("Mon 2 Jan 2006") }

// Dates writes a stay as briefly as is clear: "10–13 May 2027".
func Dates(n stays.Nights) string {
	first := "2–"
	switch {
	case n.CheckIn == n.CheckOut:
		first = ""
	case n.CheckIn.Year != n.CheckOut.Year:
		first = "2 Jan 2006 – "
	case n.CheckIn.Month != n.CheckOut.Month:
		first = "2 Jan – "
	}
	return n.CheckIn.In(time.UTC).Format(first) + n.CheckOut.In(time.UTC).Format("2 Jan 2006")
}

// Moment writes an instant as the clocks of a zone showed it: "10 May 2027, 15:00".
func Moment(t time.Time, zone *time.Location) string { return t.In(zone).Format("2 Jan 2006, 15:04") }

// Ago writes how long ago something was: "3 hours ago".
func Ago(since time.Duration) string {
	switch {
	case since < time.Minute:
		return "just now"
	case since < time.Hour:
		return Count(int(since.Minutes()), "minute") + " ago"
	case since < 48*time.Hour:
		return Count(int(since.Hours()), "hour") + " ago"
	}
	return Count(int(since.Hours()/24), "day") + " ago"
}

// Span writes a length of time in its largest unit: "5 min", "3 h", "2 d".
func Span(d time.Duration) string {
	switch {
	case d < time.Hour:
		return fmt.Sprintf("%d min", max(int(d.Minutes()), 1))
	case d < 48*time.Hour:
		return fmt.Sprintf("%d h", int(d.Hours()))
	default:
		return fmt.Sprintf("%d d", int(d.Hours()/24))
	}
}

var loggedNights = regexp.MustCompile(`\d{4}-\d\d-\d\d to \d{4}-\d\d-\d\d`)

// Detail rewrites the nights in a log's detail as [Dates] does.
func Detail(text string) string {
	return loggedNights.ReplaceAllStringFunc(text, func(logged string) string {
		first, last, _ := strings.Cut(logged, " to ")
		var nights stays.Nights
		if nights.CheckIn.UnmarshalText([]byte(first)) != nil || nights.CheckOut.UnmarshalText([]byte(last)) != nil {
			return logged
		}
		return Dates(nights)
	})
}

// Count writes "1 night" or "3 nights".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Phrase turns a key such as "reservation.door_code_changed" into "Reservation door code changed".
func Phrase[Key ~string](key Key) string {
	letters := []rune(strings.NewReplacer(".", " ", "_", " ").Replace(string(key)))
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}
