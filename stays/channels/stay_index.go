package channels

import (
	"cmp"
	"strings"

	"innkeep/stays"
)

// stayIndex finds the stay that a sale may be, by home and code or by home and nights.
type stayIndex struct {
	stays map[stayKey][]*stay
	taken map[*stay]bool
}

type stayKey struct {
	home   int64
	code   string
	nights stays.Nights
}

func indexStays(all diaries) stayIndex {
	index := stayIndex{map[stayKey][]*stay{}, map[*stay]bool{}}
	for _, d := range all {
		for _, s := range d.stays {
			keys := []stayKey{{home: d.ID, nights: s.Nights}, {home: d.ID, code: s.Code}}
			if s.ChannelCode != "" {
				keys = append(keys, stayKey{home: d.ID, code: strings.ToUpper(s.ChannelCode)})
			}
			for _, key := range keys {
				index.stays[key] = append(index.stays[key], s)
			}
		}
	}
	return index
}

// match returns the stay that a sale is known as, or nil. Without a code, each stay is given out once.
func (index stayIndex) match(sale Sale) *stay {
	if found := index.stays[stayKey{home: sale.PropertyID, code: strings.ToUpper(sale.Code)}]; len(found) > 0 {
		return found[len(found)-1]
	}
	var best *stay
	for _, s := range index.stays[stayKey{home: sale.PropertyID, nights: sale.Nights}] {
		// Cancelled nights may have been sold again, so only a name ties a cancelled sale or stay to a standing one.
		sameStatus := s.Status == cmp.Or(sale.Status, stays.Confirmed)
		bothNamed := sale.Name != "" && s.GuestName != ""
		if index.taken[s] || !sale.identity().is(s.identity()) {
			continue
		}
		if sameStatus || bothNamed && best == nil {
			best = s
		}
	}
	index.taken[best] = true
	return best
}
