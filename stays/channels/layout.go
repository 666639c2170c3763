package channels

import (
	"cmp"
	"slices"
	"sort"
	"strconv"

	"innkeep/stays"
)

// claim is what lies behind a calendar entry: a stay, an event, or neither for a block made here.
type claim struct {
	stays.Entry
	stay  *stay
	event *event
}

// layout is a home's calendar as its claims would have it: no two overlap, and they are in order.
type layout struct {
	claims    []claim
	conflicts []Conflict
}

// lay gives every claimed night to one claim. Whatever is whole on the calendar keeps its place;
// then stays, and after them events, get the nights that are left.
func (d *diary) lay() layout {
	var l layout
	waiting := map[int64]*stay{}
	for _, s := range d.stays {
		if s.confirmed() {
			waiting[s.ID] = s
		}
	}
	for _, entry := range d.entries {
		if entry.Kind == stays.KindBlock && !entry.FromFeed() {
			l.claims = append(l.claims, claim{Entry: entry})
		} else if s := waiting[reservationOf(entry)]; s != nil && s.Nights == entry.Nights {
			l.claims = append(l.claims, claim{Entry: entry, stay: s})
			delete(waiting, s.ID)
		}
	}
	for _, s := range d.stays {
		if waiting[s.ID] != nil {
			l.placeStay(d, s)
		}
	}
	events := slices.DeleteFunc(slices.Clone(d.events), func(e *event) bool { return !e.live() })
	precedence := []eventKind{kindStay, kindClosed, kindBlock, kindWindow}
	slices.SortStableFunc(events, func(a, b *event) int { return slices.Index(precedence, a.Kind) - slices.Index(precedence, b.Kind) })
	for _, e := range events {
		l.placeEvent(d, e)
	}
	return l
}

func reservationOf(entry stays.Entry) int64 {
	if entry.ReservationID == nil {
		return 0
	}
	return *entry.ReservationID
}

func (l *layout) placeStay(d *diary, s *stay) {
	holders, gaps := l.survey(s.Nights)
	for _, holder := range holders {
		l.addConflict(d, holder, claim{Entry: stays.Entry{Nights: s.Nights}, stay: s})
	}
	for i, gap := range gaps {
		entry := stays.Entry{PropertyID: d.ID, Nights: gap, Kind: stays.KindStay, ReservationID: &s.ID}
		if i > 0 { // A reservation has one entry at most.
			entry = channelBlock(d.ID, 0, gap, s.label()+" "+s.Code)
		}
		l.insert(claim{Entry: entry, stay: s})
	}
}

func (l *layout) placeEvent(d *diary, e *event) {
	holders, gaps := l.survey(e.Nights)
	echo := len(gaps) == 0 && e.CheckOut.After(d.today)
	for _, holder := range holders {
		if d.cannotBeEcho(e, holder) {
			echo = false
			l.addConflict(d, holder, claim{Entry: stays.Entry{Nights: e.Nights}, event: e})
		}
	}
	if echo && (e.EchoedOn == nil || *e.EchoedOn != d.today) {
		e.EchoedOn = &d.today
	}
	note := e.Channel.Name() + ": " + cmp.Or(e.Title, "Closed")
	if e.Kind == kindStay {
		note = e.Channel.Name() + ": Reserved" // Its title may name a guest.
	}
	for _, gap := range gaps {
		l.insert(claim{Entry: channelBlock(d.ID, e.FeedID, gap, note), event: e})
	}
}

func channelBlock(home, feed int64, nights stays.Nights, note string) stays.Entry {
	return stays.Entry{PropertyID: home, Kind: stays.KindBlock, Nights: nights, Origin: stays.FeedOrigin + strconv.FormatInt(feed, 10), Note: note}
}

// survey returns the claims that hold some of the nights, and the runs of nights that none does.
func (l *layout) survey(nights stays.Nights) (holders []claim, gaps []stays.Nights) {
	from := nights.CheckIn
	for _, c := range l.claims[l.firstEndingAfter(nights):] {
		if !c.Overlaps(nights) {
			break
		}
		if from.Before(c.CheckIn) {
			gaps = append(gaps, stays.Nights{CheckIn: from, CheckOut: c.CheckIn})
		}
		holders, from = append(holders, c), c.CheckOut
	}
	if from.Before(nights.CheckOut) {
		gaps = append(gaps, stays.Nights{CheckIn: from, CheckOut: nights.CheckOut})
	}
	return holders, gaps
}

func (l *layout) firstEndingAfter(nights stays.Nights) int {
	return sort.Search(len(l.claims), func(i int) bool { return l.claims[i].CheckOut.After(nights.CheckIn) })
}

func (l *layout) insert(c claim) { l.claims = slices.Insert(l.claims, l.firstEndingAfter(c.Nights), c) }

// changes returns how a calendar differs from the layout. A hold gives way to a channel's claim.
func (l *layout) changes(entries []stays.Entry) (remove []int64, add []stays.Entry) {
	type key struct {
		stays.Nights
		reservation  int64
		origin, note string
	}
	keyOf := func(e stays.Entry) key { return key{e.Nights, reservationOf(e), e.Origin, e.Note} }
	wanted := make(map[key]bool, len(l.claims))
	for _, c := range l.claims {
		wanted[keyOf(c.Entry)] = true
	}
	for _, entry := range entries {
		switch {
		case entry.Kind == stays.KindHold:
			if holders, _ := l.survey(entry.Nights); len(holders) > 0 {
				remove = append(remove, entry.ID)
			}
		case wanted[keyOf(entry)]:
			delete(wanted, keyOf(entry))
		default:
			remove = append(remove, entry.ID)
		}
	}
	for _, c := range l.claims {
		if wanted[keyOf(c.Entry)] {
			add = append(add, c.Entry)
		}
	}
	return remove, add
}
