package channels

import (
	"cmp"
	"slices"

	"innkeep/stays"
)

// merge records a sale in the stay that it is known as, or in a new one if that is nil.
func (d *diary) merge(sale Sale, s *stay) Merged {
	switch {
	case s == nil:
		s = d.addStay(sale.identity())
		s.take(sale)
		d.align(s, s.stayRow)
		return Added
	case s.Own:
		return Unchanged
	case !s.confirmed() && sale.Status != stays.Cancelled && slices.ContainsFunc(d.events, func(e *event) bool { return e.stay == s && !e.live() }):
		return Outdated
	}
	before := s.stayRow
	if sale.Code == s.Code {
		sale.Code = "" // The file is an export of Innkeep's own.
	}
	s.learn(sale.identity())
	s.take(sale)
	d.align(s, before)
	if s.stayRow == before {
		return Unchanged
	}
	return Changed
}

// take copies what a sale knows of the guest, the party, the status and the price.
func (s *stay) take(sale Sale) {
	if s.Erased {
		sale.Guest = stays.Guest{}
	}
	if s.confirmed() && sale.Status == stays.Cancelled && sale.Total == nil {
		s.Total = nil // What the channel kept is unknown.
	}
	s.GuestName, s.Email, s.Phone = cmp.Or(sale.Name, s.GuestName), cmp.Or(sale.Email, s.Email), cmp.Or(sale.Phone, s.Phone)
	s.Guests, s.Status = cmp.Or(sale.Guests, s.Guests), cmp.Or(sale.Status, s.Status)
	if total := sale.Total; total != nil && (total.Currency == s.Currency || !s.HasLedger) {
		s.Currency = total.Currency
		if s.Total == nil || *s.Total != total.Minor {
			s.Total = &total.Minor
		}
	}
}

// align makes the feeds' events agree with what an export says of a stay, until they are next polled.
func (d *diary) align(s *stay, before stayRow) {
	for _, e := range d.events {
		if !e.live() {
			continue
		}
		agreed := e.stay == s && e.governs() && e.Nights == before.Nights
		switch {
		case e.stay == nil && e.Kind == kindClosed && e.standsFor(s):
			e.stay = s
		case agreed && s.confirmed():
			e.Nights = s.Nights
		case agreed && before.Status == stays.Confirmed:
			e.dropped = true
		}
	}
}
