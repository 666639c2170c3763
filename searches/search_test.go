package searches_test

import (
	"fmt"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/searches"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

var july = searches.Query{Nights: staystest.Nights("2027-07-10", "2027-07-13"), Place: "Valencia", Guests: 2}

func TestAnOrdinalKeepsItsHomeWhileLaterPagesFollowTheCalendar(t *testing.T) {
	t.Parallel()
	inn, ctx := staystest.New(t), t.Context()
	var homes []*stays.Property
	for i := range 6 {
		homes = append(homes, inn.Home(fmt.Sprint("Home ", i), func(p *stays.Property) { p.NightlyRate = int64(20000 - 1000*i) }))
	}
	portfolio, owner := stays.NewPortfolio(inn.Operator, homes), searches.Owner{Operator: inn.Operator.ID}
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		results, err := searches.Available(ctx, tx, by.Operator, homes, july, by.At)
		if err != nil {
			return err
		}
		if err := tx.GetContext(ctx, &owner.Conversation, `
			INSERT INTO conversations (operator_id, token_hash, state, created_at) VALUES ($1, '', '{}', now()) RETURNING id`, by.Operator); err != nil {
			return err
		}
		_, err = searches.Record(ctx, tx, owner, 1, july, results, portfolio, by.At)
		return err
	})
	inn.Reserve(homes[4], july.Nights) // shown second
	inn.Reserve(homes[2], july.Nights) // waiting to be fourth
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		s, err := searches.Find(ctx, tx, owner, searches.Description{Number: 1})
		if err == nil {
			_, err = searches.ShowMore(ctx, tx, owner, &s, portfolio, by.At)
		}
		return err
	})
	s, err := searches.Find(ctx, inn.DB, owner, searches.Description{Place: "Valencia", CheckIn: july.CheckIn})
	if err != nil || s.TotalAvailable != 6 || len(s.Shown) != 5 {
		t.Fatalf("got %+v, %v", s, err)
	}
	for i, want := range []int{5, 4, 3, 1, 0} {
		if o := s.Shown[i]; o.Ordinal != i+1 || o.Property != homes[want].ID || o.Quote.Total != homes[want].Quote(july.Nights, 2).Total || o.QuotedAt.IsZero() {
			t.Errorf("option %d is %+v", i+1, o)
		}
	}
	for _, other := range []searches.Description{{Number: 2}, {Before: 1}, {Place: "Seville"}, {CheckIn: july.CheckOut}} {
		if _, err := searches.Find(ctx, inn.DB, owner, other); problem.KindOf(err) != problem.KindNotFound {
			t.Errorf("%+v: %v", other, err)
		}
	}
}

func TestWhyNoneNamesTheClosestObstacle(t *testing.T) {
	home := func(sleeps, minNights int) *stays.Property {
		p := stays.NewProperty()
		p.Timezone, p.MaxGuests, p.MinNights = "Europe/Madrid", sleeps, minNights
		return p
	}
	for want, homes := range map[stays.Obstacle][]*stays.Property{
		{Kind: stays.TooManyGuests, Limit: 1}: {home(1, 1)},
		{Kind: stays.TooShort, Limit: 4}:      {home(1, 1), home(4, 7), home(4, 4)},
		{Kind: stays.Taken}:                   {home(4, 7), home(4, 1)},
	} {
		if got := searches.WhyNone(homes, july, staystest.Start); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
