package reader

import (
	"time"

	"cloud.google.com/go/civil"

	"innkeep/agent/memory"
	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/values"
	"innkeep/agent/tool"
	"innkeep/internal/clock"
	"innkeep/stays/request"
)

// aboutVisit serves a message that books, moves or calls off a visit.
func (m message) aboutVisit() []tool.Call {
	said, when := m.Said.Visit, whenOf(m.Said.Visit)
	move := tool.MoveVisit{When: when, ByMinutes: int(said.Shift / time.Minute)}
	expected := hasVisit(m.Facts)
	switch {
	case m.Intent == intent.VisitCancel, expected && m.is(intent.Cancel, intent.Unknown) && m.Of(intent.VisitCancel) >= backed,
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

// hasVisit reports whether a visit is booked, or is what the guest last asked for.
func hasVisit(f *tool.Facts) bool { return f.Request.Kind == request.Visit || f.State.ExpectsVisit() }

func whenOf(said values.Visit) tool.When {
	when := tool.When{Day: said.Day}
	if said.Timed {
		spell := func(sinceMidnight time.Duration) string {
			const lastMinute = 24*60 - 1
			return clock.TimeOfDay(min(sinceMidnight/time.Minute, lastMinute)).String()
		}
		when.From, when.Until = spell(said.From), spell(said.Until)
	}
	return when
}
