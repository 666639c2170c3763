package channels

import (
	"context"
	"fmt"
	"maps"
	"slices"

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
	homesOf := map[booking][]int64{}
	for _, sale := range sales {
		if key := (booking{sale.Source, sale.Code}); sale.Code != "" && isMarketplace(sale.Source) {
			homesOf[key] = append(homesOf[key], sale.PropertyID)
		}
	}
	homes, err := homesConcerned(ctx, tx, by.Operator, sales, homesOf)
	if err != nil {
		return nil, err
	}
	all, err := openDiaries(ctx, tx, by, homes...)
	if err != nil {
		return nil, err
	}
	known := indexStays(all)
	outcomes := make([]Merged, len(sales))
	for i, sale := range sales {
		outcomes[i] = all[sale.PropertyID].merge(sale, known.match(sale))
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

// booking is what a marketplace sold under one code, at one home or several.
type booking struct {
	Source stays.Source `db:"source"`
	Code   string       `db:"channel_code"`
}

// homesConcerned returns the homes of some sales, and those where their bookings were before. It matches
// the codes in Go: just after a large import PostgreSQL's statistics are old, and it would compare every pair.
func homesConcerned(ctx context.Context, tx *sqlx.Tx, operator int64, sales []Sale, bookings map[booking][]int64) ([]int64, error) {
	var known []struct {
		booking
		Home int64 `db:"property_id"`
	}
	if err := tx.SelectContext(ctx, &known, `
		SELECT source, channel_code, property_id FROM reservations WHERE operator_id = $1 AND channel_code <> '' AND status = 'confirmed'`,
		operator); err != nil {
		return nil, fmt.Errorf("find earlier sales: %w", err)
	}
	homes := map[int64]bool{}
	for _, sale := range sales {
		homes[sale.PropertyID] = true
	}
	for _, earlier := range known {
		if bookings[earlier.booking] != nil {
			homes[earlier.Home] = true
		}
	}
	return slices.Collect(maps.Keys(homes)), nil
}

func (sale Sale) identity() identity { return identity{sale.Nights, sale.Source, sale.Code, sale.Name} }
