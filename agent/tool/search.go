package tool

import (
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/searches"
	"innkeep/stays"
)

func (t *Turn) query() searches.Query {
	w := t.State.Wish
	return searches.Query{Nights: w.Nights, Place: w.Place, Guests: w.Guests}
}

// search runs the guest's wish, which must be complete, and shows what it finds.
func (t *Turn) search(ctx context.Context) (Outcome, error) {
	q := t.query()
	homes := t.homesIn(q.Place)
	results, err := searches.Available(ctx, t.Tx, t.Conversation.Operator, homes, q, t.Now)
	if err != nil {
		return "", err
	}
	t.mentionOwnStays(homes, q.Nights)
	s, err := searches.Record(ctx, t.Tx, t.owner(), t.State.Searched(), q, t.preferred(results), t.Portfolio, t.Now)
	if err != nil {
		return "", err
	}
	if len(results) == 0 {
		return t.explainNone(ctx, homes)
	}
	if q.Place == "" {
		t.tell(t.words().N("search.found", s.TotalAvailable))
	} else {
		t.tell(t.words().N("search.found_in", s.TotalAvailable, "Place", q.Place))
	}
	t.showOptions(s, s.Shown)
	return Shown, nil
}

// preferred narrows results by each of the wish's preferences. One that no home meets is named and set aside.
func (t *Turn) preferred(results []searches.Result) []searches.Result {
	w := t.State.Wish
	narrow := func(wanted func(searches.Result) bool, key string, pairs ...any) {
		if kept := slices.DeleteFunc(slices.Clone(results), func(r searches.Result) bool { return !wanted(r) }); len(kept) > 0 {
			results = kept
		} else if len(results) > 0 {
			t.Say(key, pairs...)
		}
	}
	for _, amenity := range w.Amenities {
		narrow(func(r searches.Result) bool { return hasAmenity(r.Home, amenity) }, "search.no_amenity", "Amenity", t.amenityList([]string{amenity}))
	}
	if w.Bedrooms > 0 {
		narrow(func(r searches.Result) bool { return r.Home.Bedrooms != nil && *r.Home.Bedrooms >= w.Bedrooms }, "search.no_bedrooms", "Count", w.Bedrooms)
	}
	if w.MaxPrice > 0 {
		narrow(func(r searches.Result) bool { return w.Affords(r.Total) }, "search.over_budget")
	}
	return results
}

// mentionOwnStays keeps a guest from taking their own booking for a home that is not available.
func (t *Turn) mentionOwnStays(homes []*stays.Property, nights stays.Nights) (mentioned bool) {
	for _, s := range t.Stays {
		if s.MayRead && t.Current(s) && s.Overlaps(nights) && slices.Contains(homes, t.HomeOf(s)) {
			t.Say("search.own_stay", "Home", s.PropertyName, "Dates", t.words().Range(s.CheckIn, s.CheckOut), "Code", s.Code)
			mentioned = true
		}
	}
	return mentioned
}

func (t *Turn) showOptions(s searches.Search, page searches.Options) {
	t.State.ShowedSearch(s.Number, len(s.Shown))
	t.Show(card.Options{Trip: card.Trip{Nights: s.Nights, Guests: s.Guests}, Search: s.Number, Options: t.optionCards(s, page)})
	if len(s.Shown) == 1 {
		t.State.Topic = s.Shown[0].Property
		t.confirm(PickOption{HomeRef: HomeRef{Search: s.Number, Ordinal: 1}}, "ask.this_one")
		return
	}
	t.ask(memory.Question{Kind: memory.AskOption}, "ask.option")
	if len(s.Waiting) > 0 {
		t.suggest(t.words().T("button.more"), ShowMore{Search: s.Number})
	}
	t.suggest(t.words().T("button.compare"), CompareOptions{Search: s.Number})
}

// optionCards leaves out a home that has been removed since it was shown.
func (t *Turn) optionCards(s searches.Search, options searches.Options) (cards []card.Option) {
	for _, o := range options {
		if home := t.Portfolio.Home(o.Property); home != nil {
			press := Press(PickOption{HomeRef: HomeRef{Search: s.Number, Ordinal: o.Ordinal}})
			cards = append(cards, card.Option{Home: card.HomeOf(home), Ordinal: o.Ordinal, Total: o.Quote.Total, Press: press})
		}
	}
	return cards
}
