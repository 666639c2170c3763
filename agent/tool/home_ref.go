package tool

import (
	"cmp"
	"context"
	"slices"

	"innkeep/internal/i18n"
	"innkeep/internal/problem"
	"innkeep/searches"
	"innkeep/stays"
	"innkeep/stays/access"
)

// HomeRef points at a home as a guest would. Left empty, it means the home being talked about.
type HomeRef struct {
	Home    string `json:"home,omitempty"    jsonschema:"the home's name"`
	Ordinal int    `json:"ordinal,omitempty" jsonschema:"the option's number in its search"`
	Search  int    `json:"search,omitempty"  jsonschema:"the search's number; leave out for the list last shown"`
}

// pointer is the home that a reference or the guest's words point at, and where it was shown.
type pointer struct {
	home   *stays.Property // nil if nothing points at one
	search searches.Search // the zero Search unless it was pointed at as an option
	option searches.Option
}

// pointedAt goes by a name before a place in a list, and by the reference before the guest's words.
func (t *Turn) pointedAt(ctx context.Context, ref HomeRef) (pointer, error) {
	if ref.Home != "" {
		home, err := t.homeNamed(ref.Home)
		return pointer{home: home}, err
	}
	if ref.Ordinal == 0 && len(t.Said.Homes) == 1 && t.mayKnow(t.Portfolio.Home(t.Said.Homes[0])) {
		return pointer{home: t.Portfolio.Home(t.Said.Homes[0])}, nil
	}
	pointsBack := ref.Search != 0 || t.Said.Search.Stated
	if ref.Ordinal == 0 && (!t.Said.Choice.Stated() || !t.ListShown() && !pointsBack) {
		return pointer{}, nil
	}
	if t.State.Listed == 0 && len(t.State.Browsed) > 0 && !pointsBack {
		i, err := t.chosen(ref.Ordinal, t.State.Browsed, func(i int) int64 { return int64(i) }) // They came cheapest first.
		if err != nil {
			return pointer{}, err
		}
		return pointer{home: t.Portfolio.Home(t.State.Browsed[i])}, nil
	}
	s, err := t.searchMeant(ctx, ref.Search)
	if err != nil {
		return pointer{}, err
	}
	i, err := t.chosen(ref.Ordinal, homesOf(s), func(i int) int64 { return s.Shown[i].Quote.Total.Minor })
	if err != nil {
		return pointer{}, err
	}
	return pointer{t.Portfolio.Home(s.Shown[i].Property), s, s.Shown[i]}, nil
}

func homesOf(s searches.Search) []int64 {
	ids := make([]int64, len(s.Shown))
	for i, option := range s.Shown {
		ids[i] = option.Property
	}
	return ids
}

// chosen returns the index in a list that an ordinal, or else the guest's words, point at.
func (t *Turn) chosen(ordinal int, homes []int64, price func(index int) int64) (int, error) {
	choice := t.Said.Choice
	best := func(score func(index int) int64) (ordinal int) {
		top := 0
		for i := range homes {
			if score(i) > score(top) {
				top = i
			}
		}
		return top + 1
	}
	switch {
	case ordinal != 0:
	case len(choice.Ordinals) > 0:
		ordinal = choice.Ordinals[0]
	case choice.Last:
		ordinal = len(homes)
	case choice.Cheapest:
		ordinal = best(func(i int) int64 { return -price(i) })
	case choice.Dearest:
		ordinal = best(price)
	case choice.Largest:
		ordinal = best(func(i int) int64 { return int64(cmp.Or(t.Portfolio.Home(homes[i]), &stays.Property{}).MaxGuests) })
	}
	if ordinal < 1 || ordinal > len(homes) || t.Portfolio.Home(homes[ordinal-1]) == nil {
		return 0, t.refuse("search.no_such_option", "Ordinal", ordinal, "Count", len(homes))
	}
	return ordinal - 1, nil
}

// searchMeant returns the search with a number, or the one that the guest's words point back at, or the list last shown.
func (t *Turn) searchMeant(ctx context.Context, number int) (searches.Search, error) {
	wanted := searches.Description{Number: cmp.Or(number, t.State.Listed)}
	if back := t.Said.Search; number == 0 && back.Stated {
		wanted = searches.Description{Number: back.Order, Place: t.Said.City, CheckIn: t.Said.Dates.CheckIn}
		if wanted == (searches.Description{}) {
			wanted.Before = t.State.Listed
		}
	}
	if day := t.Said.Dates.CheckIn; number == 0 && !t.Said.Search.Stated && t.Said.Choice.Stated() && !day.IsZero() {
		// "The second one, for 10 May" means the list that was shown for that day, if there was one.
		if s, err := searches.Find(ctx, t.Tx, t.owner(), searches.Description{Place: t.Said.City, CheckIn: day}); problem.KindOf(err) != problem.KindNotFound {
			return s, err
		}
	}
	s, err := searches.Find(ctx, t.Tx, t.owner(), wanted)
	if problem.KindOf(err) == problem.KindNotFound {
		return s, t.refuse("search.no_such_search")
	}
	return s, err
}

// homeNamed returns the home with a slug or a name, or a [Refusal].
func (t *Turn) homeNamed(name string) (*stays.Property, error) {
	home := t.Portfolio.HomeBySlug(name)
	if home == nil {
		folded := i18n.Fold(name)
		if i := slices.IndexFunc(t.Portfolio.Homes, func(p *stays.Property) bool { return i18n.Fold(p.Name) == folded }); i >= 0 {
			home = t.Portfolio.Homes[i]
		}
	}
	if !t.mayKnow(home) {
		return nil, t.refuse("search.no_such_home")
	}
	return home, nil
}

// mayKnow keeps unlisted homes from all but their own guests.
func (t *Turn) mayKnow(home *stays.Property) bool {
	return home != nil && (home.Listed || slices.ContainsFunc(t.Stays, func(s access.Stay) bool { return s.PropertyID == home.ID }))
}
