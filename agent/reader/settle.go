package reader

import (
	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/values"
)

// settledIntent weighs the classifier's guess against the values, which the grammar reads far more surely. The
// intent that it returns takes the guess's place, and keeps its confidence.
func (m message) settledIntent() intent.Intent {
	switch {
	case m.asksAboutHome(), m.asksTheHour(), m.is(intent.Price, intent.Payment) && m.mentions(intent.Deposit):
		return intent.Question
	case m.bareDates():
		return intent.Search
	case m.movesOwnStay():
		return intent.Change
	case m.picksOption():
		return intent.Pick
	case m.asksForMore():
		return intent.More
	case m.is(intent.ResendCode) && m.HasStay() && !awaitsCode(m.Facts):
		return m.codeMeant()
	case m.describesTrip():
		return intent.Search
	default:
		return m.Intent
	}
}

// asksForMore takes a wish to see homes, when some are shown and nothing new is stated, as a wish to see others.
func (m message) asksForMore() bool {
	if !m.ListShown() {
		return false
	}
	nothingNew := m.State.Listed > 0 && !statesWish(m.Said) && len(m.Said.Amenities) == 0 && !m.points() && !m.Said.Search.Stated
	return m.is(intent.Unknown, intent.Repeat, intent.Browse, intent.Bye) && m.Of(intent.More) >= plausible ||
		nothingNew && m.is(intent.Search, intent.Browse) && !m.mentions(intent.Booking)
}

// codeMeant is what a guest wants who asks for a code when none has been mailed.
func (m message) codeMeant() intent.Intent {
	if len(m.Said.Amenities) > 0 {
		return intent.Question
	}
	return intent.Door
}

// asksAboutHome tells "parking at the first one?" from a choice, and "how much is parking?" from a stay's price.
func (m message) asksAboutHome() bool {
	said := m.Said
	if !said.Question || statesWish(said) {
		return false
	}
	if len(said.Amenities) > 0 && m.is(intent.Pick, intent.Price, intent.Details, intent.Unknown) {
		return true
	}
	if m.is(intent.Pick) && len(said.Rest) > 0 && m.Of(intent.Question) >= faint && !m.mentions(intent.Choosing, intent.Booking, intent.Wanting) {
		return true
	}
	if m.is(intent.Change, intent.Extend, intent.Shorten, intent.EarlyCheckIn, intent.LateCheckOut, intent.Departure, intent.ArrivalNotice) {
		return !said.Visit.Timed && m.mentions(intent.When) // "Until when can we stay?" asks for no change.
	}
	aboutOneHome := (m.points() || m.State.Topic != 0) && !m.mentions(intent.Choosing, intent.Booking)
	return m.is(intent.Search, intent.Browse, intent.Details, intent.Price) && aboutOneHome && len(said.Rest)+len(said.Amenities) > 0 && m.Of(intent.Question) >= plausible
}

// asksTheHour tells "checkout time please" from a wish to check out at another.
func (m message) asksTheHour() bool {
	return m.is(intent.EarlyCheckIn, intent.LateCheckOut) && !m.Said.Visit.Timed && !statesWish(m.Said) &&
		m.mentions(intent.When) && !m.mentions(intent.Earlier, intent.Later, intent.Changing)
}

// bareDates reports whether a guest who has a stay gives other dates, and no word on whether to move it.
func (m message) bareDates() bool {
	dates := m.Said.Dates
	return m.is(intent.Change, intent.Search, intent.Unknown) && m.HasStay() && !dates.CheckIn.IsZero() && !dates.KeepLength && len(m.Said.Rest) == 0 &&
		!m.mentions(intent.Changing, intent.Reservation, intent.Wanting, intent.Arriving)
}

// movesOwnStay tells "a day earlier" from an early check-in, and "the 17th to the 20th instead" from a new search.
func (m message) movesOwnStay() bool {
	dates := m.Said.Dates
	switch {
	case !m.HasStay() || m.State.Shopping:
		return false
	case dates.Shift != (values.Shift{}):
		return m.is(intent.Unknown, intent.EarlyCheckIn, intent.LateCheckOut, intent.ArrivalNotice, intent.Departure, intent.Question,
			intent.MyBooking, intent.OffTopic, intent.Service)
	case m.is(intent.EarlyCheckIn, intent.LateCheckOut, intent.ArrivalNotice):
		return dates.Stated() && !m.Said.Visit.Timed && m.mentions(intent.Changing)
	default:
		return dates.Stated() && m.is(intent.Unknown, intent.Search, intent.MyBooking) && !m.Said.Visit.Timed &&
			(dates.KeepLength || m.Of(intent.Change) >= plausible || m.mentions(intent.Changing))
	}
}

// picksOption takes a remark that singles out one option ("number two looks lovely") as choosing it.
func (m message) picksOption() bool {
	said := m.Said
	namesSeveral := len(said.Choice.Ordinals)+len(said.Homes) > 1 && !said.Search.Stated
	if !m.points() || !m.State.Shopping || len(said.Amenities) > 0 || namesSeveral {
		return false
	}
	switch {
	case m.is(intent.Compare, intent.MyBooking, intent.Change) && m.Of(intent.Pick) >= plausible:
		return true
	case said.Question:
		return m.Confidence < sure && m.mentions(intent.Choosing, intent.Booking)
	default:
		return m.isSmallTalk() && m.Intent != intent.Hesitate || m.Confidence < sure
	}
}

// describesTrip takes the dates of someone who has no stay as a search, unless they plainly want something else.
func (m message) describesTrip() bool {
	said, dates := m.Said, m.Said.Dates
	if m.HasStay() && !m.State.Shopping || said.Email != "" || said.ReservationCode != "" {
		return false
	}
	span := !dates.CheckIn.IsZero() && (!dates.CheckOut.IsZero() || dates.Nights > 0)
	switch m.Intent {
	case intent.ArrivalNotice, intent.Departure, intent.Visit, intent.VisitMove:
		return statesTrip(said) && (span || m.State.Shopping || !said.Visit.Timed)
	case intent.Question, intent.Details, intent.Compare, intent.OffTopic, intent.Hesitate, intent.Praise:
		return span && !m.points() || said.City != "" && (dates.Stated() || said.Party.Stated() || dates.Vague && !said.Question)
	case intent.EarlyCheckIn, intent.LateCheckOut, intent.Special, intent.Service, intent.MyBooking, intent.Identify:
		return statesTrip(said) && (m.Confidence < sure || span && said.Party.Stated())
	default:
		return false
	}
}
