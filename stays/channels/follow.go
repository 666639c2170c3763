package channels

import (
	"cmp"
	"slices"

	"innkeep/internal/token"
)

// keepDays is how long an event stays on the calendar after it has ended.
const keepDays = 90

// follow takes one poll of a feed as the whole truth about what is to come.
func (d *diary) follow(feed Feed, seen []sighting) {
	var missing []*event
	for _, e := range d.events {
		if e.FeedID != feed.ID {
			continue
		}
		e.Channel, e.dropped = feed.Channel, d.today.DaysSince(e.CheckOut) > keepDays
		if !e.CheckOut.Before(d.today) {
			missing = append(missing, e)
		}
	}
	var standing, cancelled []sighting
	for _, s := range seen {
		if s.cancelled {
			cancelled = append(cancelled, s)
		} else {
			standing = append(standing, s)
		}
	}
	fresh, missing := d.pair(standing, missing, d.update)
	_, missing = d.pair(cancelled, missing, func(e *event, _ sighting) { d.lose(e) })
	var added []*event
	for _, s := range fresh {
		e := &event{eventRow: s.eventRow, Channel: feed.Channel}
		e.ID, e.PropertyID, e.FeedID, e.FirstSeen = token.Code(16), d.ID, feed.ID, d.now
		d.events, added = append(d.events, e), append(added, e)
	}
	for _, e := range missing {
		d.miss(e, added)
	}
	for _, e := range added {
		d.attach(e)
	}
}

// pair finds the event that each sighting continues, by the surest sign first, since UIDs may change
// with every poll or stay while the dates move. It returns what is left of both lists.
func (d *diary) pair(seen []sighting, known []*event, paired func(*event, sighting)) ([]sighting, []*event) {
	for _, continues := range d.signs() {
		var unpaired []sighting
		for _, s := range seen {
			i := slices.IndexFunc(known, func(e *event) bool { return continues(e, &s) })
			if i < 0 {
				unpaired = append(unpaired, s)
				continue
			}
			paired(known[i], s)
			known = slices.Delete(known, i, i+1)
		}
		seen = unpaired
	}
	return seen, known
}

// signs returns the tests of whether a sighting continues an event, the surest first.
func (d *diary) signs() []func(*event, *sighting) bool {
	sameCode := func(e *event, s *sighting) bool { return s.Code != "" && e.Code == s.Code }
	unchanged := func(e *event, s *sighting) bool { return e.Nights == s.Nights && e.UID == s.UID && alike(e, s) }
	newUID := func(e *event, s *sighting) bool { return e.Nights == s.Nights && e.live() && alike(e, s) }
	sameGuest := func(e *event, s *sighting) bool {
		return e.Nights == s.Nights && s.GuestName != "" && e.GuestName == s.GuestName
	}
	pastCutOff := func(e *event, s *sighting) bool { return d.trimmed(e, s) && e.live() && alike(e, s) }
	movedWithUID := func(e *event, s *sighting) bool {
		return s.UID != "" && e.UID == s.UID && e.CheckOut.After(d.today) && alike(e, s)
	}
	movedWithGuest := func(e *event, s *sighting) bool {
		return s.GuestName != "" && e.GuestName == s.GuestName && e.Overlaps(s.Nights) && alike(e, s)
	}
	return []func(*event, *sighting) bool{sameCode, unchanged, newUID, sameGuest, pastCutOff, movedWithUID, movedWithGuest}
}

// alike reports whether nothing but its dates and UID tells a sighting from an event.
func alike(e *event, s *sighting) bool {
	if s.cancelled && s.UID != "" && e.UID == s.UID {
		return true // Its title may now only say that it is cancelled.
	}
	return e.Kind == s.Kind && (e.Code == "" || s.Code == "" || e.Code == s.Code) && !namesDiffer(e.GuestName, s.GuestName)
}

// trimmed reports whether a sighting is an event without the nights that have passed.
func (d *diary) trimmed(e *event, s *sighting) bool {
	return e.CheckOut == s.CheckOut && e.CheckIn.Before(s.CheckIn) && !s.CheckIn.After(d.today)
}

// update brings an event, and the stay that it governs, into line with the sighting that continues it.
func (d *diary) update(e *event, s sighting) {
	if e.CheckIn.Before(d.today) && e.CheckIn.Before(s.CheckIn) && !s.CheckIn.After(d.today) {
		s.CheckIn = e.CheckIn // The feed has cut off nights that have passed; they were still taken.
	}
	returned, moved := !e.live(), e.Nights != s.Nights
	e.Nights, e.UID, e.Kind, e.Title, e.Misses = s.Nights, s.UID, s.Kind, s.Title, 0
	e.Code, e.GuestName = cmp.Or(s.Code, e.Code), s.GuestName
	if e.stay != nil && e.stay.Erased {
		e.Title, e.GuestName = "", ""
	}
	switch {
	case e.stay == nil:
		d.attach(e)
	case returned:
		e.reinstate()
	case moved && e.Kind == kindStay && e.governs():
		e.stay.Nights = e.Nights
	}
}

// miss counts a poll that lacks an event. One poll is enough if its nights were sold again.
func (d *diary) miss(e *event, added []*event) {
	if !e.live() || !e.CheckOut.After(d.today) {
		return
	}
	resold := e.Kind == kindStay && slices.ContainsFunc(added, func(other *event) bool {
		return other.Kind == kindStay && other.Overlaps(e.Nights)
	})
	e.Misses++
	if resold || e.Misses >= goneAfter {
		d.lose(e)
	}
}
