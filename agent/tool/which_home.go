package tool

import (
	"cmp"
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/searches"
	"innkeep/stays"
	"innkeep/stays/access"
)

// homeInView returns the home that a reference points at, else the one being talked about, that of
// the guest's stay, that of the page, or the only one. It returns nil if that is unclear.
func (t *Turn) homeInView(ctx context.Context, ref HomeRef) (*stays.Property, error) {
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

// homeMeant is homeInView, and where that is unclear asks which, to carry on with a call afterwards.
func (t *Turn) homeMeant(ctx context.Context, ref HomeRef, then Call) (*stays.Property, error) {
	home, err := t.homeInView(ctx, ref)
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
		t.ask(q, "ask.which_home")
		return nil
	}
	names, buttons := make([]string, len(homes)), make([]card.Button, len(homes))
	for i, home := range homes {
		q.Choices = append(q.Choices, home.Slug)
		names[i], buttons[i] = home.Name, card.Button{Label: home.Name, Press: Press(ChooseHome{home.Slug})}
	}
	t.ask(q, "ask.which_home_of", "Choices", t.words().Either(names))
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
