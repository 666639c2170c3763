package channels

import (
	"cmp"
	"slices"

	"innkeep/stays"
)

// attach finds the reservation that an event stands for, and makes one if the event is a guest.
func (d *diary) attach(e *event) {
	if e.Kind != kindStay && e.Kind != kindClosed {
		return
	}
	for _, s := range d.stays {
		if !e.standsFor(s) || d.hasEvent(s, func(other *event) bool { return other.FeedID == e.FeedID }) {
			continue
		}
		e.stay = s
		if e.Kind == kindStay && !s.Own && s.confirmed() {
			s.learn(e.identity())
		}
		return
	}
	if e.Kind == kindStay {
		e.stay = d.addStay(e.identity())
	}
}

func (e *event) standsFor(s *stay) bool {
	if e.Kind == kindClosed {
		return s.confirmed() && s.Source == e.Channel && s.Nights == e.Nights
	}
	// Without a code, the nights of a cancelled stay say nothing: they may have been sold again.
	return (s.confirmed() || e.Code != "" && s.ChannelCode != "") && e.identity().is(s.identity())
}

// learn takes the nights, and whatever the stay lacked, from news of it.
func (s *stay) learn(news identity) {
	if s.Erased {
		news.name = ""
	}
	s.Nights, s.ChannelCode, s.GuestName = news.nights, cmp.Or(s.ChannelCode, news.code), cmp.Or(s.GuestName, news.name)
	if isMarketplace(news.source) && !isMarketplace(s.Source) && s.Source != stays.Direct {
		s.Source = news.source
	}
}

// governs reports whether an event may move or cancel its reservation. A feed that only repeats a stay may not.
func (e *event) governs() bool {
	return e.stay != nil && !e.stay.Own && (e.stay.Source == e.Channel || e.Code != "" && e.Code == e.stay.ChannelCode)
}

func (d *diary) hasEvent(s *stay, such func(*event) bool) bool {
	return slices.ContainsFunc(d.events, func(e *event) bool { return e.stay == s && e.live() && such(e) })
}

// lose frees the nights that an event has yet to take, and ends the stay that it stood for.
func (d *diary) lose(e *event) {
	alreadyLost := !e.live() && e.stay != nil && !e.stay.confirmed()
	if alreadyLost || !e.CheckOut.After(d.today) {
		return
	}
	e.Misses = goneAfter
	// A channel that does not name its guests may have merged this event into its neighbours.
	stillClaimed := slices.ContainsFunc(d.events, func(other *event) bool {
		return other.live() && (other.stay == e.stay && other.governs() ||
			e.Kind == kindClosed && other.FeedID == e.FeedID && e.stay != nil && other.Overlaps(e.stay.Nights))
	})
	switch {
	case !e.governs() || !e.stay.confirmed() || stillClaimed:
		e.dropped = true
	case e.CheckIn.Before(d.today) && e.stay.CheckIn.Before(d.today): // A stay that has begun ends today.
		if e.stay.CheckOut.After(d.today) {
			e.stay.CheckOut = d.today
		}
	default:
		// The event is kept, to tell this cancellation from one that staff or an export made.
		e.stay.Status, e.stay.Total = stays.Cancelled, nil
	}
}

// reinstate undoes [diary.lose] for an event that has come back.
func (e *event) reinstate() {
	e.stay.Status = stays.Confirmed
	if e.Kind == kindStay || e.stay.CheckIn == e.CheckIn {
		e.stay.Nights = e.Nights
	}
}
