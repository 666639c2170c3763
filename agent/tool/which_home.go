package tool

import (
	"cmp"
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/memory"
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
	best := func(score func(int) int64) (top int) {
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
		return 0, t.Refuse("search.no_such_option", "Ordinal", ordinal, "Count", len(homes))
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
		return s, t.Refuse("search.no_such_search")
	}
	return s, err
}

func (t *Turn) homeNamed(name string) (*stays.Property, error) {
	home := t.Portfolio.HomeBySlug(name)
	if home == nil {
		folded := i18n.Fold(name)
		if i := slices.IndexFunc(t.Portfolio.Homes, func(p *stays.Property) bool { return i18n.Fold(p.Name) == folded }); i >= 0 {
			home = t.Portfolio.Homes[i]
		}
	}
	if !t.mayKnow(home) {
		return nil, t.Refuse("search.no_such_home")
	}
	return home, nil
}

// mayKnow keeps unlisted homes from all but their own guests.
func (t *Turn) mayKnow(home *stays.Property) bool {
	return home != nil && (home.Listed || slices.ContainsFunc(t.Stays, func(s access.Stay) bool { return s.PropertyID == home.ID }))
}

// HomeInView returns the home that a reference points at, else the one being talked about, that of
// the guest's stay, that of the page, or the only one. It returns nil if that is unclear.
func (t *Turn) HomeInView(ctx context.Context, ref HomeRef) (*stays.Property, error) {
	pointed, err := t.pointedAt(ctx, ref)
	if err != nil {
		return nil, err
	}
	candidates := []*stays.Property{pointed.home}
	own := access.Focus(t.Stays, t.Mention(), t.State.Focus, t.Current)
	if len(own) == 1 && (t.Said.City != "" || t.Said.ReservationCode != "") {
		candidates = append(candidates, t.HomeOf(own[0]))
	}
	candidates = append(candidates, t.Portfolio.Home(t.State.Topic))
	if len(own) > 0 && !slices.ContainsFunc(own, func(s access.Stay) bool { return s.PropertyID != own[0].PropertyID }) {
		candidates = append(candidates, t.HomeOf(own[0]))
	} else if here := access.Focus(own, access.Mention{}, "", t.InHouse); len(here) == 1 {
		candidates = append(candidates, t.HomeOf(here[0]))
	}
	if !t.ListShown() {
		candidates = append(candidates, t.Portfolio.Home(t.State.Page))
	}
	if len(t.Portfolio.Listed) == 1 {
		candidates = append(candidates, t.Portfolio.Listed[0])
	}
	if i := slices.IndexFunc(candidates, t.mayKnow); i >= 0 {
		t.State.Topic = candidates[i].ID
		return candidates[i], nil
	}
	return nil, nil
}

// Home is [Turn.HomeInView], and where that is unclear asks which, to carry on with a call afterwards.
func (t *Turn) Home(ctx context.Context, ref HomeRef, then Call) (*stays.Property, error) {
	home, err := t.HomeInView(ctx, ref)
	if home != nil || err != nil {
		return home, err
	}
	return nil, t.askWhichHome(ctx, then)
}

const maxHomesNamed = 6

func (t *Turn) askWhichHome(ctx context.Context, then Call) error {
	homes, err := t.homesUnderDiscussion(ctx)
	if err != nil {
		return err
	}
	q := memory.Question{Kind: memory.AskWhichHome, Then: Press(then)}
	if len(homes) == 0 || len(homes) > maxHomesNamed {
		t.Ask(q, "ask.which_home")
		return nil
	}
	names, buttons := make([]string, len(homes)), make([]card.Button, len(homes))
	for i, home := range homes {
		q.Choices = append(q.Choices, home.Slug)
		names[i], buttons[i] = home.Name, card.Button{Label: home.Name, Press: Press(ChooseHome{home.Slug})}
	}
	t.Ask(q, "ask.which_home_of", "Choices", t.Words().Either(names))
	t.Reply.Suggestions = buttons
	return nil
}

// homesUnderDiscussion returns those that the guest's words fit, or the list shown, or the guest's own, or a city's.
func (t *Turn) homesUnderDiscussion(ctx context.Context) ([]*stays.Property, error) {
	var ids []int64
	switch {
	case len(t.Said.Homes) > 1:
		ids = t.Said.Homes
	case t.ListShown() && t.State.Listed == 0:
		ids = t.State.Browsed
	case t.ListShown():
		s, err := searches.Find(ctx, t.Tx, t.owner(), searches.Description{Number: t.State.Listed})
		if err != nil {
			return nil, err
		}
		ids = homesOf(s)
	case len(t.Stays) > 0:
		for _, s := range t.Stays {
			ids = append(ids, s.PropertyID)
		}
	default:
		return t.homesIn(cmp.Or(t.Said.City, t.State.Wish.Place)), nil
	}
	var homes []*stays.Property
	for _, id := range ids {
		if home := t.Portfolio.Home(id); t.mayKnow(home) && !slices.Contains(homes, home) {
			homes = append(homes, home)
		}
	}
	return homes, nil
}

// ChooseHome answers "which home?".
type ChooseHome struct {
	Home string `json:"home"`
}

// Run implements [Call].
func (c ChooseHome) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.homeNamed(c.Home)
	if err != nil {
		return "", err
	}
	t.State.Topic = home.ID
	if q := t.State.Pending; q.Kind == memory.AskWhichHome {
		return "chosen", t.Resume(ctx, q.Then)
	}
	return DescribeHome{HomeRef{Home: c.Home}}.Run(ctx, t)
}
