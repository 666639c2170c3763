package reader

import (
	"innkeep/agent/memory"
	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/values"
	"innkeep/agent/tool"
	"innkeep/stays"
)

// shopping serves a guest who is looking for a stay.
func shopping(m message) []tool.Call {
	said := m.Said
	switch {
	case m.Intent == intent.StartOver && !statesWish(said):
		return call(tool.StartOver{})
	case len(said.Amenities) > 0 && !statesWish(said) && !m.points() && m.is(intent.Compare, intent.Cities, intent.Browse) && !m.ListShown():
		return call(tool.BrowseHomes{Amenities: said.Amenities})
	case m.Intent == intent.Compare:
		return call(tool.CompareOptions{Ordinals: said.Choice.Ordinals})
	case m.points() && m.couldBeWish() && (said.Search.Stated || !statesTrip(said) || len(said.Homes) == 0):
		return m.pick()
	case said.Search.Stated && m.State.Searches > 0 && m.couldBeWish():
		return call(tool.ShowSearch{})
	case m.Intent == intent.Cheaper && !statesTrip(said) && said.Budget.Max == 0 && said.City == "":
		return call(tool.ShowCheaper{})
	case statesWish(said) && m.couldBeWish(), m.namesAnotherCity() && m.is(intent.Details, intent.Address):
		return m.revise()
	case (statesTrip(said) && !m.HasStay() || m.namesAnotherCity()) && byIntent(m) != nil:
		if m.isSmallTalk() && (m.Intent != intent.OffTopic || m.State.Shopping) {
			return m.revise()
		}
		// The message also asks something, which is answered before the wish goes on.
		return append(call(tool.ReviseWish{Wish: m.wish(m.State.Wish), Quietly: true}), byIntent(m)...)
	}
	return m.shoppingByIntent()
}

// shoppingByIntent serves a shopper whose values have not settled what to do.
func (m message) shoppingByIntent() []tool.Call {
	switch m.Intent {
	case intent.More:
		return call(tool.ShowMore{})
	case intent.Cities:
		return call(tool.ListCities{})
	case intent.Pick:
		return m.pick()
	case intent.AddStay:
		return call(tool.ReviseWish{Wish: m.wish(memory.Wish{})})
	case intent.Price, intent.Browse, intent.Search:
		w := m.wish(m.State.Wish)
		switch {
		case m.Intent == intent.Price && m.HasStay() && !m.State.Shopping:
			return call(tool.ShowBalance{})
		case m.Intent == intent.Price:
			return call(tool.ExplainPrice{})
		case m.Intent == intent.Search && m.State.Topic != 0 && !m.ListShown() && !m.HasStay() && len(m.Said.Amenities) == 0:
			return m.pick() // "Is it free?" and "I want to book" mean the home in view.
		case !w.CheckIn.IsZero() && m.State.Shopping || w.Home != 0 && m.Intent == intent.Search:
			return call(tool.ReviseWish{Wish: w})
		}
		return call(tool.BrowseHomes{Amenities: m.Said.Amenities})
	case intent.Change, intent.Extend, intent.Shorten:
		return call(tool.ReviseWish{Wish: m.State.Wish.On(stays.Nights{})})
	case intent.ChangeParty:
		w := m.State.Wish
		w.Guests = 0
		return call(tool.ReviseWish{Wish: w})
	default:
		return nil
	}
}

// namesAnotherCity reports whether a guest with no stay names a city that their wish lacks. Whatever else the message
// asks, that is where they want to go.
func (m message) namesAnotherCity() bool {
	return m.Said.City != "" && m.Said.City != m.State.Wish.Place && !m.HasStay() && !m.points()
}

// pick chooses the option that the message points at, for any dates and party that it gives too.
func (m message) pick() []tool.Call {
	if len(m.Said.Homes) > 1 {
		return call(tool.CompareOptions{})
	}
	var trip tool.Trip
	if dates := m.Said.Dates; !m.Said.Search.Stated && statesTrip(m.Said) {
		w := m.wish(m.State.Wish)
		trip = tool.Trip{CheckIn: dates.CheckIn, CheckOut: dates.CheckOut, Guests: m.Said.Party.Guests}
		if dates.Nights > 0 || dates.Shift != (values.Shift{}) || dates.KeepLength || m.Said.Party.Change != 0 {
			trip = tool.Trip{CheckIn: w.CheckIn, CheckOut: w.CheckOut, Guests: w.Guests}
		}
	}
	return call(tool.PickOption{Trip: trip})
}

// revise folds the message into the wish. With no dates yet, a guest who describes a home or only looks around is shown
// the homes that fit.
func (m message) revise() []tool.Call {
	base := m.State.Wish
	if m.Intent == intent.StartOver || !m.State.Shopping && m.HasStay() {
		base = memory.Wish{}
	}
	said := m.Said
	describesHome := len(said.Amenities) > 0 || said.Bedrooms > 0 || said.Budget != (values.Budget{})
	looksAround := !statesTrip(said) && m.Intent != intent.Search && m.State.Pending.Kind != memory.AskPlace
	if !statesDates(said) && said.UnknownPlace == "" && base.CheckIn.IsZero() && len(said.Homes) == 0 && (describesHome || looksAround) {
		return []tool.Call{tool.ReviseWish{Wish: m.wish(base), Quietly: true}, tool.BrowseHomes{}}
	}
	calls := m.withDates(func(dates values.Dates) tool.Call {
		return tool.ReviseWish{Wish: m.wishWith(base, dates), UnknownPlace: said.UnknownPlace != ""}
	})
	if _, asks := calls[0].(tool.QueryDates); asks {
		calls = append(call(tool.ReviseWish{Wish: m.wishWith(base, values.Dates{}), Quietly: true}), calls...)
	}
	return calls
}
