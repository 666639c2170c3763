package reader

import (
	"slices"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/agent/memory"
	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/values"
	"innkeep/agent/tool"
	"innkeep/internal/clock"
	"innkeep/issues/fault"
	"innkeep/stays/request"
)

// backed is the probability from which a runner-up intent is believed, when the state or the words back it.
const backed = 0.15

// faults serves faults, news of them, and visits.
func faults(m message) []tool.Call {
	var reading fault.Reading
	if len(m.Said.Rest)+len(m.Said.Amenities) > 0 || !m.is(intent.Search) { // A search that is all values names no fault.
		reading = fault.Read(m.Message.Text, m.State.Language)
	}
	named := len(reading.Findings) > 0
	report := tool.ReportIssue{Description: m.Message.Text, Sure: named && !m.Said.Question}
	switch {
	case m.Intent == intent.Fixed && (len(m.State.Issues) > 0 || !reading.Complains):
		return call(tool.FaultGone{})
	case m.Intent == intent.IssueNews:
		return call(tool.IssueNews{})
	case m.Intent == intent.LockedOut && (!named || reading.Category() == fault.Access):
		report.LockedOut = true
		return call(report)
	case m.Intent == intent.StillBroken:
		// A new fault is sometimes worded like an old one, so a named one must say "still" itself.
		report.Again = !named || reading.Persists
		return call(report)
	case m.Intent == intent.Visit && named && reading.Complains && !m.knowsOf(reading):
		return []tool.Call{report, tool.ScheduleVisit{When: whenOf(m.Said.Visit)}}
	}
	if calls := m.aboutVisit(); calls != nil {
		return calls
	}
	return m.reported(report, reading)
}

// reported serves a message that may describe a fault.
func (m message) reported(report tool.ReportIssue, reading fault.Reading) []tool.Call {
	described := len(reading.Findings) > 0 && reading.Complains && slices.ContainsFunc(m.Stays, m.InHouse)
	switch {
	case m.State.Pending.Kind == memory.AskFault && (described || m.is(intent.Fault, intent.Unknown) || !m.Said.Question && (len(reading.Findings) > 0 || m.is(intent.Question))):
		report.Sure = true
		return call(report)
	case len(m.Message.Photos) > 0 && !described && len(reading.Findings) == 0:
		return call(tool.AddPhotos{})
	case m.Intent == intent.Fault, m.Intent == intent.LockedOut:
		return call(report)
	case described && m.Intent == intent.Complaint:
		return []tool.Call{report, tool.AskPerson{Reason: memory.Complaint}}
	case described && (m.Intent == intent.Unknown && !m.Said.Question || m.Of(intent.Fault) >= backed || m.Intent == intent.Service && reading.Category() == fault.Supplies):
		return call(report)
	case m.Intent == intent.Service && m.HasStay():
		return call(tool.ScheduleVisit{Service: m.Message.Text, When: whenOf(m.Said.Visit)})
	case m.Intent == intent.Service:
		return call(tool.ReadManual{Question: m.Message.Text})
	case m.Intent == intent.Unknown && len(m.State.Issues) > 0 && m.Of(intent.IssueNews) >= backed:
		return call(tool.IssueNews{})
	default:
		return nil
	}
}

func (m message) knowsOf(reading fault.Reading) bool {
	for _, known := range m.State.Issues {
		if reading.Repeats(fault.Reading{Findings: known.Findings}, 0) {
			return true
		}
	}
	return false
}

func (m message) aboutVisit() []tool.Call {
	said, when := m.Said.Visit, whenOf(m.Said.Visit)
	move := tool.MoveVisit{When: when, ByMinutes: int(said.Shift / time.Minute)}
	expected := hasVisit(m.Facts)
	switch {
	case m.Intent == intent.VisitCancel, expected && (m.Intent == intent.Cancel || m.Intent == intent.Unknown) && m.Of(intent.VisitCancel) >= backed,
		m.Intent == intent.Cancel && m.Confidence < sure && m.Request.Kind == request.Visit && m.Said.ReservationCode == "":
		return call(tool.CancelVisit{})
	case m.State.Pending.Kind == memory.AskTime && m.slotChosen() != nil:
		return m.slotChosen()
	case m.Arranging() && said != (values.Visit{}) && m.couldBeTime():
		return call(move)
	case m.Intent == intent.VisitMove && (expected || when == tool.When{}), expected && said.Shift != 0 && m.couldBeTime():
		return call(move)
	case m.Intent == intent.Visit && m.HasStay(), m.Intent == intent.VisitMove:
		return call(tool.ScheduleVisit{When: when})
	case m.State.AwaitsRepair() && !m.State.Shopping && m.couldBeTime() && (said.Timed || !said.Day.IsZero() && m.Of(intent.Visit)+m.Of(intent.VisitMove) >= backed):
		return call(tool.ScheduleVisit{When: when})
	default:
		return nil
	}
}

// couldBeTime reports whether a day or time in the message may be that of a visit, as far as the rest of it goes.
func (m message) couldBeTime() bool {
	if m.Said.Dates.Nights > 0 || m.Said.Party.Stated() || m.Said.City != "" {
		return false
	}
	switch m.Intent {
	case intent.Visit, intent.VisitMove, intent.Unknown, intent.Pick, intent.Ack, intent.Search, intent.ArrivalNotice, intent.Change:
		return true
	case intent.Service, intent.Fault:
		return m.Arranging() && len(m.Said.Rest) == 0
	default:
		return len(m.Said.Rest) == 0 || m.Of(intent.Visit)+m.Of(intent.VisitMove) >= backed
	}
}

// slotChosen returns the call of the one offered time that the message picks, by its number, its day or its time.
func (m message) slotChosen() []tool.Call {
	said, choices := m.Said.Visit, m.State.Pending.Choices
	if said == (values.Visit{}) || !said.Timed && m.Said.Choice.Stated() {
		return pressed(m.byOrdinal(choices))
	}
	var fitting []string
	for i, start := range m.State.Visit.Times {
		at := time.Duration(start.Hour())*time.Hour + time.Duration(start.Minute())*time.Minute
		if i < len(choices) && said.Exact() && at == said.From && (said.Day.IsZero() || said.Day == civil.DateOf(start)) {
			fitting = append(fitting, choices[i])
		}
	}
	if len(fitting) != 1 {
		return nil
	}
	return pressed(fitting[0])
}

func hasVisit(f *tool.Facts) bool { return f.Request.Kind == request.Visit || f.State.ExpectsVisit() }

func whenOf(said values.Visit) tool.When {
	when := tool.When{Day: said.Day}
	if said.Timed {
		spell := func(sinceMidnight time.Duration) string {
			return clock.TimeOfDay(min(sinceMidnight/time.Minute, 24*60-1)).String()
		}
		when.From, when.Until = spell(said.From), spell(said.Until)
	}
	return when
}
