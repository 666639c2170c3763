package channels

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/money"
	"innkeep/stays"
)

// Sale is a stay as a channel's export tells it. Whatever is zero is unknown, and leaves the record as it is.
type Sale struct {
	stays.Nights
	stays.Guest
	PropertyID int64
	Source     stays.Source
	Code       string
	Guests     int
	Total      *money.Amount
	Status     stays.Status
}

// Merged says what became of a sale.
type Merged int

// The outcomes of a merge.
const (
	Unchanged Merged = iota
	Added
	Changed
	// Outdated is a sale that the channel's feed has dropped since. It stays cancelled.
	Outdated
)

// Merge records sales as reservations, each in the one that it is already known as, if any.
// Their order does not matter. Nights that are taken make a [Conflict], not an error.
func Merge(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, sales []Sale) ([]Merged, error) {
	type booking struct {
		source stays.Source
		code   string
	}
	homesOf := map[booking][]int64{}
	var homes []int64
	var codes pq.StringArray
	for _, sale := range sales {
		homes = append(homes, sale.PropertyID)
		if key := (booking{sale.Source, sale.Code}); sale.Code != "" && isMarketplace(sale.Source) {
			homesOf[key], codes = append(homesOf[key], sale.PropertyID), append(codes, sale.Code)
		}
	}
	var earlierHomes []int64
	if err := tx.SelectContext(ctx, &earlierHomes, `
		SELECT DISTINCT property_id FROM reservations
		WHERE operator_id = $1 AND channel_code <> '' AND channel_code IN (SELECT unnest($2::text[]))`, by.Operator, codes); err != nil {
		return nil, fmt.Errorf("find earlier sales: %w", err)
	}
	homes = slices.Compact(slices.Sorted(slices.Values(append(homes, earlierHomes...))))
	all, err := openDiaries(ctx, tx, by, homes...)
	if err != nil {
		return nil, err
	}
	known := indexStays(all)
	outcomes := make([]Merged, len(sales))
	for i, sale := range sales {
		outcomes[i] = all[sale.PropertyID].merge(sale, known.take(sale))
	}
	// A booking that the channel moved to another home leaves the first.
	for _, d := range all {
		for _, s := range d.stays {
			if now, listed := homesOf[booking{s.Source, s.ChannelCode}]; listed && s.confirmed() && !slices.Contains(now, d.ID) {
				d.merge(Sale{Nights: s.Nights, Status: stays.Cancelled}, s)
			}
		}
	}
	if err := all.save(ctx, tx, by); err != nil {
		return nil, err
	}
	// The export may be older than the feeds, so their next polls must be read in full.
	_, err = tx.ExecContext(ctx, `
		UPDATE feeds SET etag = '', last_modified = '' WHERE operator_id = $1 AND property_id = ANY($2)`, by.Operator, pq.Int64Array(homes))
	return outcomes, err
}

func (sale Sale) identity() identity { return identity{sale.Nights, sale.Source, sale.Code, sale.Name} }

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

// take returns the stay that a sale is known as, or nil. Without a code, each stay is given out once.
func (index stayIndex) take(sale Sale) *stay {
	if found := index.stays[stayKey{home: sale.PropertyID, code: strings.ToUpper(sale.Code)}]; len(found) > 0 {
		return found[len(found)-1]
	}
	var best *stay
	for _, s := range index.stays[stayKey{home: sale.PropertyID, nights: sale.Nights}] {
		// Cancelled nights may have been sold again, so only a name ties a cancelled sale or stay to a standing one.
		sure := (sale.Status == stays.Cancelled) != s.confirmed() || sale.Name != "" && s.GuestName != ""
		if sure && !index.taken[s] && sale.identity().is(s.identity()) && (best == nil || s.Status == cmp.Or(sale.Status, stays.Confirmed)) {
			best = s
		}
	}
	index.taken[best] = true
	return best
}
