package channels

import (
	"context"
	"slices"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
)

// Adopt turns nights that a channel closed without naming a guest into a stay, and returns its code.
// The nights must lie within one of the channel's blocks, whose channel becomes the stay's source.
func Adopt(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, sale Sale) (code string, err error) {
	if sale.Guest, err = sale.Cleaned(); err != nil {
		return "", err
	}
	if err := sale.Validate(); err != nil {
		return "", err
	}
	if sale.Name == "" {
		return "", problem.Invalid("guest: is required")
	}
	if sale.Guests < 0 || sale.Guests > stays.MaxParty { // 0 is a party of unknown size.
		return "", problem.Invalid("guests: must be from 1 to %d", stays.MaxParty)
	}
	var adopted *stay
	err = edit(ctx, tx, by, sale.PropertyID, func(d *diary) error {
		l := d.lay()
		holders, gaps := l.survey(sale.Nights)
		ofAnother := func(c claim) bool { return c.event == nil || c.event.FeedID != holders[0].event.FeedID }
		if len(gaps) > 0 || slices.ContainsFunc(holders, ofAnother) {
			return problem.Conflict("those nights are not all within a channel's block")
		}
		e := holders[0].event
		sale.Source, sale.Code = e.Channel, storable(sale.Code, 60)
		adopted = d.addStay(sale.identity())
		adopted.take(sale)
		if e.Nights == sale.Nights {
			e.stay = adopted
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return adopted.Code, nil
}

// BlockByID returns a block that was laid for a channel.
func BlockByID(ctx context.Context, db postgres.Handle, operator, home, id int64) (stays.Entry, error) {
	block, err := stays.BlockByID(ctx, db, operator, home, id)
	if problem.KindOf(err) == problem.KindNotFound || err == nil && !block.FromFeed() {
		return block, problem.NotFound("the channel no longer has that block")
	}
	return block, err
}
