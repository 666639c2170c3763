package tool

import (
	"context"

	"innkeep/agent/memory"
	"innkeep/searches"
)

// ShowMore shows the next page of a search, or of the homes being browsed.
type ShowMore struct {
	Search int `json:"search,omitempty" jsonschema:"the search's number; leave out for the list last shown"`
}

// Run implements [Call].
func (c ShowMore) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if c.Search == 0 && t.State.Listed == 0 {
		if w := t.State.Wish; w.Complete() {
			w.Home = 0
			return t.pursue(ctx, w)
		}
		return BrowseHomes{More: true}.Run(ctx, t)
	}
	s, err := t.searchMeant(ctx, c.Search)
	if err != nil {
		return "", err
	}
	if err := t.adopt(ctx, t.wishOf(s)); err != nil {
		return "", err
	}
	page, err := searches.ShowMore(ctx, t.Tx, t.owner(), &s, t.Portfolio, t.Now)
	if err != nil {
		return "", err
	}
	if len(page) == 0 {
		t.Say("search.no_more")
		page = s.Shown[max(0, len(s.Shown)-2*searches.PageSize):]
	}
	t.showOptions(s, page)
	return Shown, nil
}

// wishOf returns the guest's wish, turned back to what a search asked for.
func (t *Turn) wishOf(s searches.Search) memory.Wish {
	w := t.State.Wish
	if w.Nights != s.Nights {
		w = w.On(s.Nights)
	}
	w.Place, w.Anywhere, w.Guests, w.Home = s.Place, s.Place == "" && w.Anywhere, s.Guests, 0
	return w
}

// ShowCheaper answers a wish for a lower price. Options come cheapest first, so it leads back to the first of them.
type ShowCheaper struct{}

// Run implements [Call].
func (ShowCheaper) Run(ctx context.Context, t *Turn) (Outcome, error) {
	w := t.State.Wish
	if !w.Complete() {
		return BrowseHomes{}.Run(ctx, t)
	}
	w.Home = 0
	if w.Guests > 0 {
		t.Say("search.cheapest_first")
	}
	return t.pursue(ctx, w)
}

// ShowSearch goes back to an earlier search, and shows its options as they were quoted.
type ShowSearch struct {
	Search int `json:"search,omitempty" jsonschema:"the search's number"`
}

// Run implements [Call].
func (c ShowSearch) Run(ctx context.Context, t *Turn) (Outcome, error) {
	s, err := t.searchMeant(ctx, c.Search)
	if err != nil {
		return "", err
	}
	if err := t.adopt(ctx, t.wishOf(s)); err != nil {
		return "", err
	}
	t.Say("search.earlier")
	t.showOptions(s, s.Shown[:min(len(s.Shown), 2*searches.PageSize)])
	return Shown, nil
}
