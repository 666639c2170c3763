// Package reports holds the views of how the business is doing, and of the data that it keeps.
package reports

import (
	"fmt"
	"strconv"
	"time"

	"innkeep/agent/memory"
	ui "innkeep/components"
	"innkeep/issues"
	"innkeep/knowledge"
	"innkeep/stays/statement"
)

// Where the pages are.
const (
	dashboardPath = "/manage/dashboard"
	statementPath = "/owner/statements"
	DataPath      = "/manage/data"
)

// Periods are the numbers of days that the dashboard can look back over.
var Periods = []int{7, 30, 90}

// Dashboard is the last days of a business.
type Dashboard struct {
	Past, Coming statement.Occupancy // as many days back and ahead
	Months       []statement.Occupancy
	Traffic      []memory.Traffic
	ToAnswer     *time.Duration
	Overall      issues.Pace
	ByUrgency    []issues.Pace
	Questions    []knowledge.Group
	Conflicts    int
}

func periodPath(days int) string { return dashboardPath + "?days=" + strconv.Itoa(days) }

func periodTabs() (tabs []ui.Link) {
	for _, days := range Periods {
		tabs = append(tabs, ui.Link{Label: fmt.Sprintf("Last %d days", days), Href: periodPath(days)})
	}
	return tabs
}

func fullness(o statement.Occupancy) string { return rate(o.Direct+o.Channels, o.Capacity) }

func (d Dashboard) conversations() (settled, all int) {
	for _, day := range d.Traffic {
		settled, all = settled+day.Settled, all+day.Settled+day.Handed
	}
	return settled, all
}

func (d Dashboard) monthColumns() (columns []column) {
	for _, m := range d.Months {
		start := m.CheckIn.In(time.UTC)
		columns = append(columns, column{
			Label: start.Format("Jan"), Note: fullness(m), Lower: m.Direct, Upper: m.Channels, Top: m.Capacity, Current: m.Contains(d.Coming.CheckIn),
			Reading: fmt.Sprintf("%s: %s, of which %s direct", start.Format("January 2006"), fullness(m), rate(m.Direct, m.Direct+m.Channels)),
		})
	}
	return columns
}

func (d Dashboard) dayColumns() (columns []column) {
	const labels = 4
	busiest := 1
	for _, day := range d.Traffic {
		busiest = max(busiest, day.Settled+day.Handed)
	}
	every, peakNoted := len(d.Traffic)/labels, false
	for i, day := range d.Traffic {
		all, date := day.Settled+day.Handed, day.Day.In(time.UTC).Format("2 Jan")
		c := column{Lower: day.Settled, Upper: day.Handed, Top: busiest, Reading: fmt.Sprintf("%s: %d settled, %d needed a person", date, day.Settled, day.Handed)}
		if i%every == every/2 {
			c.Label = date
		}
		if all > 0 && every == 1 || all == busiest && !peakNoted {
			c.Note, peakNoted = strconv.Itoa(all), true
		}
		columns = append(columns, c)
	}
	return columns
}

// minutes scales the gauges of the paces.
func minutes(d *time.Duration) int {
	if d == nil {
		return 0
	}
	return max(int(d.Minutes()), 1)
}

func (d Dashboard) slowest() (most int) {
	for _, pace := range d.ByUrgency {
		most = max(most, minutes(pace.ToRespond), minutes(pace.ToFix))
	}
	return most
}
