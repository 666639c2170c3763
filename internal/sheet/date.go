package sheet

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"cloud.google.com/go/civil"
	"golang.org/x/text/width"

	"innkeep/internal/i18n"
)

// DateOrder says how to read a date such as 04/05/2027.
type DateOrder string

// The orders. A date that starts with its year or names its month reads the same in both.
const (
	DayFirst   DateOrder = "day-first"
	MonthFirst DateOrder = "month-first"
)

// A date outside these years is taken for some other number.
const earliestYear, latestYear = 1990, 2100

var (
	errDate = errors.New("is not a date")

	timeOfDay = regexp.MustCompile(`[t ,]+\d{1,2}[:h]\d\d.*$`)
	serial    = regexp.MustCompile(`^(\d{5})([.,]\d+)?$`) // a spreadsheet's count of days
	dotted    = regexp.MustCompile(`^\d\d?\. ?\d\d?\. ?\d+\.?$`)
	dateParts = regexp.MustCompile(`\d+|\pL+`)

	// monthNames holds each month in English, Spanish, Portuguese, French, German and Italian.
	monthNames = [12]string{
		"january enero janeiro janvier januar janner gennaio",
		"february febrero fevereiro fevrier februar febbraio",
		"march marzo marco mars marz maerz mrz",
		"april abril avril aprile",
		"may mayo maio mai maggio",
		"june junio junho juin juni giugno",
		"july julio julho juillet juli luglio",
		"august agosto aout",
		"september septiembre setembro septembre settembre",
		"october octubre outubro octobre oktober ottobre",
		"november noviembre novembro novembre",
		"december diciembre dezembro decembre dezember dicembre",
	}
)

// Date reads a cell as a day, dropping any time. Its error completes a sentence about the cell.
func (t *Table) Date(cell string, order DateOrder) (civil.Date, error) {
	date, err := civil.ParseDate(cell)
	if err != nil {
		date = t.spelledDate(timeOfDay.ReplaceAllString(i18n.Fold(width.Narrow.String(cell)), ""), order)
	}
	if !date.IsValid() || date.Year < earliestYear || date.Year > latestYear {
		return civil.Date{}, errDate
	}
	return date, nil
}

func (t *Table) spelledDate(text string, order DateOrder) civil.Date {
	if match := serial.FindStringSubmatch(text); match != nil {
		epoch := civil.Date{Year: 1899, Month: time.December, Day: 30}
		if t.epoch1904 {
			epoch = civil.Date{Year: 1904, Month: time.January, Day: 1}
		}
		return epoch.AddDays(atoi(match[1]))
	}
	numbers, month := splitDate(text)
	switch {
	case month != "" && len(numbers) == 2 && len(numbers[0]) == 4:
		return dateOf(numbers[0], month, numbers[1])
	case month != "" && len(numbers) == 2:
		return dateOf(numbers[1], month, numbers[0])
	case len(numbers) == 1 && len(text) == len("20060102") && text == numbers[0]:
		return dateOf(text[:4], text[4:6], text[6:])
	case len(numbers) != 3 || month != "":
		return civil.Date{}
	case len(numbers[0]) == 4:
		return dateOf(numbers[0], numbers[1], numbers[2])
	case order == DayFirst || dotted.MatchString(text): // no country writes the month first with dots
		return dateOf(numbers[2], numbers[1], numbers[0])
	default:
		return dateOf(numbers[2], numbers[0], numbers[1])
	}
}

// splitDate returns a date's numbers and the number of the month it names, if any. The last
// name counts, because a weekday comes first and "mar." is Tuesday as well as March.
func splitDate(text string) (numbers []string, month string) {
	for _, part := range dateParts.FindAllString(text, -1) {
		if part[0] >= '0' && part[0] <= '9' {
			numbers = append(numbers, part)
		} else if named := monthNamed(part); named > 0 && len(numbers) < 2 {
			month = strconv.Itoa(named)
		}
	}
	return numbers, month
}

// monthNamed returns the only month that word names or abbreviates, or 0.
func monthNamed(word string) int {
	found := 0
	for i, names := range monthNames {
		if len(word) >= 3 && strings.Contains(" "+names, " "+word) {
			if found > 0 {
				return 0
			}
			found = i + 1
		}
	}
	return found
}

func dateOf(year, month, day string) civil.Date {
	if len(year) == 2 {
		year = "20" + year
	}
	return civil.Date{Year: atoi(year), Month: time.Month(atoi(month)), Day: atoi(day)}
}

// atoi gives 0, which no valid date contains, for digits that overflow.
func atoi(digits string) int {
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return 0
	}
	return int(n)
}
