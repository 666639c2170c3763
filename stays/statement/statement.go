// Package statement sums up what homes earned in a month, and how full they were.
// It never counts an unknown amount as zero, and never adds two currencies together.
package statement

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lib/pq"

	"innkeep/internal/accounts"
	"innkeep/internal/postgres"
	"innkeep/stays"
)

// Statement is one month of some homes, by owner.
type Statement struct {
	Month   stays.Nights
	Sources []stays.Source // those that earned something, direct first
	Owners  []Owner        // by name, and last the homes that have none
	Totals  []*Line        // by currency
}

// Owner is one owner's part of a statement.
type Owner struct {
	Name   string // empty for homes with no owner
	Lines  []*Line
	Totals []*Line
}

// Draw makes the statement of some homes. Repairs is what mending each cost in the month, by its id.
func Draw(ctx context.Context, db postgres.Handle, operator int64, homes []*stays.Property, month stays.Nights, repairs map[int64]Sum) (Statement, error) {
	ids, byHome := make(pq.Int64Array, len(homes)), make(map[int64]*lines, len(homes))
	for i, home := range homes {
		ids[i], byHome[home.ID] = home.ID, &lines{{Home: home, Currency: home.Currency, Repairs: repairs[home.ID]}}
	}
	var reservations []stays.Reservation
	if err := db.SelectContext(ctx, &reservations, `
		SELECT `+stays.ReservationColumns+` FROM `+stays.ReservationTables+`
		WHERE r.operator_id = $1 AND r.property_id = ANY($2) AND r.check_out > $3 AND r.check_in < $4 ORDER BY r.id`,
		operator, ids, month.CheckIn, month.CheckOut); err != nil {
		return Statement{}, fmt.Errorf("read the month's stays: %w", err)
	}
	for _, r := range reservations {
		own := byHome[r.PropertyID]
		own.in(r.Currency, (*own)[0].Home).addStay(r, month)
	}
	users, err := accounts.Users(ctx, db, operator)
	if err != nil {
		return Statement{}, err
	}
	slices.SortStableFunc(users, func(a, b accounts.User) int { return cmp.Compare(a.Name, b.Name) })
	byOwner := map[int64][]*Line{}
	for _, home := range homes {
		var owner int64
		if home.OwnerID != nil {
			owner = *home.OwnerID
		}
		byOwner[owner] = append(byOwner[owner], *byHome[home.ID]...)
	}
	s := Statement{Month: month}
	var nobody accounts.User // whose id, 0, has the homes with no owner
	for _, user := range append(users, nobody) {
		if owned := byOwner[user.ID]; len(owned) > 0 {
			s.addOwner(Owner{Name: user.Name, Lines: owned})
		}
	}
	return s, nil
}

func (s *Statement) addOwner(owner Owner) {
	for _, line := range owner.Lines {
		(*lines)(&owner.Totals).in(line.Currency, nil).add(line)
		(*lines)(&s.Totals).in(line.Currency, nil).add(line)
		for source := range line.BySource {
			if !slices.Contains(s.Sources, source) {
				s.Sources = append(s.Sources, source)
			}
		}
	}
	slices.Sort(s.Sources)
	if i := slices.Index(s.Sources, stays.Direct); i > 0 {
		s.Sources = slices.Insert(slices.Delete(s.Sources, i, i+1), 0, stays.Direct)
	}
	s.Owners = append(s.Owners, owner)
}
