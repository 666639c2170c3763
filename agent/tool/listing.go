package tool

import (
	"context"
	"net/url"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/stays"
)

// DescribeHome shows all that a listing says.
type DescribeHome struct{ HomeRef }

// Run implements [Call].
func (c DescribeHome) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.homeMeant(ctx, c.HomeRef, c)
	if home == nil {
		return Asked, err
	}
	t.Show(card.Details{Listing: t.listing(home, 0), Description: home.Description, CheckInTime: home.CheckInTime, CheckOutTime: home.CheckOutTime})
	return Shown, nil
}

// ShowAddress shows a guest their home's address. Anyone else learns its city.
type ShowAddress struct{ HomeRef }

// Run implements [Call].
func (c ShowAddress) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.homeMeant(ctx, c.HomeRef, c)
	if home == nil {
		return Asked, err
	}
	switch _, booked := t.stayAt(home); {
	case !booked:
		t.Say("address.city", "Home", home.Name, "City", home.City)
	case home.Address == "":
		t.confirm(AskPerson{Reason: memory.OtherRequest}, "address.missing")
	default:
		link := card.Link{Label: t.words().T("address.map"), URL: "https://www.openstreetmap.org/search?query=" + url.QueryEscape(home.Address)}
		t.Show(card.Note{Body: home.Name + ": " + home.Address, Links: []card.Link{link}})
	}
	return Shown, nil
}

func (t *Turn) listing(home *stays.Property, ordinal int) card.Listing {
	return card.Listing{Home: card.HomeOf(home), Ordinal: ordinal, From: home.From(home.Today(t.Now)), Press: Press(PickOption{HomeRef: HomeRef{Home: home.Slug}})}
}
