package reader

import (
	"slices"

	"innkeep/agent/memory"
	"innkeep/agent/reader/intent"
	"innkeep/agent/tool"
	"innkeep/issues/fault"
)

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
	named := len(reading.Findings) > 0
	described := named && reading.Complains && slices.ContainsFunc(m.Stays, m.InHouse)
	couldBeFault := described || m.is(intent.Fault, intent.Unknown) || !m.Said.Question && (named || m.is(intent.Question))
	lacksSupplies := m.Intent == intent.Service && reading.Category() == fault.Supplies
	switch {
	case m.State.Pending.Kind == memory.AskFault && couldBeFault:
		report.Sure = true
		return call(report)
	case len(m.Message.Photos) > 0 && !named:
		return call(tool.AddPhotos{})
	case m.is(intent.Fault, intent.LockedOut):
		return call(report)
	case described && m.Intent == intent.Complaint:
		return []tool.Call{report, tool.AskPerson{Reason: memory.Complaint}}
	case described && (m.Intent == intent.Unknown && !m.Said.Question || m.Of(intent.Fault) >= backed || lacksSupplies):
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

// knowsOf reports whether the guest has already been told of an issue for that fault.
func (m message) knowsOf(reading fault.Reading) bool {
	for _, known := range m.State.Issues {
		if reading.Repeats(fault.Reading{Findings: known.Findings}, 0) {
			return true
		}
	}
	return false
}
