package i18n

import (
	"embed"
	"strconv"
	"strings"
	"time"

	"cloud.google.com/go/civil"
	"github.com/bojanz/currency"

	"innkeep/internal/money"
)

//go:embed messages
var calendarFiles embed.FS

var calendar = MustLoad(calendarFiles)

// Month returns a month's name.
func (p Printer) Month(month time.Month) string { return p.nth("months", int(month)-1) }

// Weekday returns a day's name.
func (p Printer) Weekday(day time.Weekday) string { return p.nth("weekdays", int(day)) }

// ShortWeekday returns a day's name as a calendar abbreviates it.
func (p Printer) ShortWeekday(day time.Weekday) string { return p.nth("short_weekdays", int(day)) }

// nth picks from a calendar message that lists words with spaces between them.
func (p Printer) nth(list string, n int) string {
	words := strings.Fields(calendar.messages[p.Language][list].Other)
	if n < 0 || n >= len(words) {
		return ""
	}
	return words[n]
}

// Date spells a date out: "Mon 10 May 2027".
func (p Printer) Date(d civil.Date) string { return p.spell("date", d) }

// Day spells a date out without its year: "Mon 10 May".
func (p Printer) Day(d civil.Date) string { return p.spell("day", d) }

// Range spells out a stay: "Mon 10 May – Thu 13 May 2027".
func (p Printer) Range(from, to civil.Date) string {
	if from.Year != to.Year {
		return p.Date(from) + " – " + p.Date(to)
	}
	return p.Day(from) + " – " + p.Date(to)
}

// Time spells out an instant in its own zone: "Fri 5 March, 13:00".
func (p Printer) Time(t time.Time) string { return p.Day(civil.DateOf(t)) + ", " + t.Format("15:04") }

func (p Printer) spell(pattern string, d civil.Date) string {
	return calendar.In(p.Language).T(pattern,
		"Weekday", p.ShortWeekday(d.Weekday()), "Day", strconv.Itoa(d.Day), "Month", p.Month(d.Month), "Year", strconv.Itoa(d.Year))
}

// Money writes an amount with its currency's sign: "€460.00", "460,00 €".
func (p Printer) Money(a money.Amount) string {
	amount, err := currency.NewAmountFromInt64(a.Minor, a.Currency)
	if err != nil {
		return a.String()
	}
	return currency.NewFormatter(currency.NewLocale(calendar.In(p.Language).T("locale"))).Format(amount)
}

// ShortMoney is Money without decimals that are all zero: "€92", but "€92.50".
func (p Printer) ShortMoney(a money.Amount) string {
	text, zeros := p.Money(a), strings.Repeat("0", money.Digits(a.Currency))
	if zeros == "" || !strings.HasSuffix(a.Decimal(), "."+zeros) {
		return text
	}
	point := strings.LastIndex(text, zeros) - 1
	if point < 0 {
		return text
	}
	return text[:point] + text[point+1+len(zeros):]
}

// List joins items as "a, b and c".
func (p Printer) List(items []string) string { return p.join(items, "and") }

// Either joins items as "a, b or c".
func (p Printer) Either(items []string) string { return p.join(items, "or") }

func (p Printer) join(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + calendar.In(p.Language).T(conjunction) + " " + items[last]
}
