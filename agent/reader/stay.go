package reader

import (
	"innkeep/agent/memory"
	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/values"
	"innkeep/agent/tool"
	"innkeep/stays"
	"innkeep/stays/request"
)

// aboutOwnStay serves what a guest wants of a booking that they have.
func aboutOwnStay(m message) []tool.Call {
	if calls := stayCalls(m); calls != nil {
		return calls
	}
	if m.State.Shopping || !m.HasStay() || !statesTrip(m.Said) || !m.couldBeWish() {
		return nil
	}
	s, focused := m.Focus()
	said := m.Said
	amendsOffer := m.Request.Kind == request.Change && m.OfferOpen()
	partyAlone := !statesDates(said) && !said.Question
	checkOutAlone := said.Dates.CheckIn.IsZero() && !said.Dates.CheckOut.IsZero()
	anotherCity := said.City != "" && (!focused || said.City != m.HomeOf(s).City)
	anotherHome := len(said.Homes) > 0 && (!focused || said.Homes[0] != s.PropertyID)
	switch {
	case m.Intent == intent.AddStay, said.Dates.Vague:
		return nil
	case focused && repeats(said, s.Reservation):
		return call(tool.ShowStays{})
	case amendsOffer, said.Dates.Shift != (values.Shift{}), partyAlone, checkOutAlone:
		return m.statedChange()
	case anotherCity, anotherHome, said.UnknownPlace != "", !said.Dates.Stated():
		return nil
	}
	add := m.wish(memory.Wish{Guests: m.State.Wish.Guests})
	if focused && add.Place == "" {
		add = add.In(m.HomeOf(s).City)
	}
	return call(tool.MoveOrAdd{Move: tool.ChangeOf(said.Dates, said.Party), Add: add})
}

// repeats reports whether a message only gives back the dates of a stay, and perhaps its party: "see you on the 10th".
func repeats(said values.Values, own stays.Reservation) bool {
	dates := said.Dates
	return dates.CheckIn == own.CheckIn && (dates.CheckOut.IsZero() || dates.CheckOut == own.CheckOut) && dates.Nights == 0 &&
		said.Party.Apply(own.Guests) == own.Guests
}

// stayCalls serves the intents that only a booking can answer.
func stayCalls(m message) []tool.Call {
	switch m.Intent {
	case intent.MyBooking, intent.Identify:
		if m.revisesWish() && statesWish(m.Said) && m.Said.Email == "" {
			return nil
		}
		if m.Finishing() || m.OfferOpen() && !m.HasStay() && m.Intent == intent.MyBooking {
			return call(tool.Talk{Topic: tool.NotBookedYet})
		}
		return call(tool.ShowStays{})
	case intent.Paid, intent.Balance:
		return call(tool.ShowBalance{ClaimsPaid: m.Intent == intent.Paid})
	case intent.Payment:
		if m.State.Shopping || !m.HasStay() {
			return nil
		}
		return call(m.skimManual(tool.ShowBalance{}))
	case intent.Cancel:
		if m.Finishing() || m.OfferOpen() && m.Request.Kind == request.Book && m.Said.ReservationCode == "" {
			return call(tool.DropRequest{})
		}
		return call(tool.CancelStay{})
	case intent.Change, intent.Extend, intent.Shorten, intent.ChangeParty:
		if m.revisesWish() {
			return nil
		}
		if calls := m.statedChange(); calls != nil {
			return calls
		}
		return call(tool.ChangeStay{About: aspects[m.Intent]})
	default:
		return nil
	}
}

var aspects = map[intent.Intent]tool.Aspect{intent.Extend: tool.AboutExtend, intent.ChangeParty: tool.AboutParty}

// revisesWish reports whether words of change are about the stay being shopped for, not one that is booked.
func (m message) revisesWish() bool {
	bareParty := m.Said.Party.Guests > 0 && len(m.Said.Rest) == 0 && !m.HasStay() // "just one person" opens a search
	return (m.State.Shopping || bareParty) && m.Said.ReservationCode == "" && m.Said.Email == "" && (!m.HasStay() || m.OfferOpen() || m.Finishing())
}

// statedChange returns the change of stay that the message's dates and party state, or nil if they state none.
func (m message) statedChange() []tool.Call {
	return m.withDates(func(dates values.Dates) tool.Call {
		if !dates.Stated() && !m.Said.Party.Stated() {
			return nil
		}
		return tool.ChangeOf(dates, m.Said.Party)
	})
}

// withDates makes a call from the message's dates, or first asks about those that are impossible or ambiguous.
func (m message) withDates(use func(values.Dates) tool.Call) []tool.Call {
	dates := m.Said.Dates
	if dates.Impossible == "" && len(dates.Ambiguous) == 0 {
		if c := use(dates); c != nil {
			return call(c)
		}
		return nil
	}
	var query tool.QueryDates
	for _, stay := range dates.Ambiguous {
		if c := use(values.Dates{CheckIn: stay.CheckIn, CheckOut: stay.CheckOut, Nights: stay.Nights}); c != nil && !stay.CheckIn.IsZero() {
			query.Readings = append(query.Readings, tool.Reading{Day: stay.CheckIn, Press: tool.Press(c)})
		}
	}
	return call(query)
}
