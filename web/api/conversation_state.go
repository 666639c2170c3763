package api

import (
	"context"

	"cloud.google.com/go/civil"

	"innkeep/agent"
	"innkeep/internal/i18n"
	"innkeep/searches"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

const searchesListed = 10

type stateJSON struct {
	Language i18n.Language `json:"language"`
	Wish     wishJSON      `json:"wish"`
	Searches []searchJSON  `json:"searches"`
	Request  *requestJSON  `json:"request"`
	Stays    []string      `json:"stays"`
	Focus    *string       `json:"focus"`
	Handoff  bool          `json:"handoff"`
}

type wishJSON struct {
	Place    *string     `json:"place"`
	CheckIn  *civil.Date `json:"check_in"`
	CheckOut *civil.Date `json:"check_out"`
	Guests   *int        `json:"guests"`
}

type searchJSON struct {
	wishJSON
	Number         int          `json:"number"`
	TotalAvailable int          `json:"total_available"`
	Shown          []optionJSON `json:"shown"`
}

type optionJSON struct {
	Ordinal  int    `json:"ordinal"`
	Property string `json:"property"`
	Total    string `json:"total"`
}

type requestJSON struct {
	ID       int64          `json:"id"`
	Kind     request.Kind   `json:"kind"`
	Status   request.Status `json:"status"`
	Property string         `json:"property"`
	CheckIn  *civil.Date    `json:"check_in"`
	CheckOut *civil.Date    `json:"check_out"`
	Total    *string        `json:"total"`
}

func wishOf(place string, nights stays.Nights, guests int) wishJSON {
	return wishJSON{orNull(place), orNull(nights.CheckIn), orNull(nights.CheckOut), orNull(guests)}
}

func slugOf(portfolio *stays.Portfolio, id int64) string {
	if home := portfolio.Home(id); home != nil {
		return home.Slug
	}
	return ""
}

func (h handlers) stateOf(ctx context.Context, v *agent.View) (stateJSON, error) {
	wish := v.State.Wish
	out := stateJSON{
		Language: v.State.Language, Wish: wishOf(wish.Place, wish.Nights, wish.Guests), Request: requestOf(v),
		Searches: []searchJSON{}, Stays: make([]string, len(v.Stays)), Handoff: v.Conversation.Handoff,
	}
	for i, s := range v.Stays {
		out.Stays[i] = s.Code
	}
	if s, focused := v.Focus(); focused {
		out.Focus = &s.Code
	}
	if v.State.Searches == 0 {
		return out, nil
	}
	latest, err := searches.Latest(ctx, h.DB, searches.Owner{Operator: v.Conversation.Operator, Conversation: v.Conversation.ID}, searchesListed)
	for _, s := range latest {
		shown := make([]optionJSON, len(s.Shown))
		for i, option := range s.Shown {
			shown[i] = optionJSON{option.Ordinal, slugOf(v.Portfolio, option.Property), option.Quote.Total.Decimal()}
		}
		out.Searches = append(out.Searches, searchJSON{wishOf(s.Place, s.Nights, s.Guests), s.Number, s.TotalAvailable, shown})
	}
	return out, err
}

func requestOf(v *agent.View) *requestJSON {
	r := v.Request
	if r.ID == 0 {
		return nil
	}
	out := &requestJSON{ID: r.ID, Kind: r.Kind, Status: r.StatusAt(v.Now), Property: slugOf(v.Portfolio, r.PropertyID)}
	if offer, err := booking.OfferOf(r); err == nil { // A visit has no nights or total.
		out.CheckIn, out.CheckOut, out.Total = &offer.Terms.CheckIn, &offer.Terms.CheckOut, new(offer.Terms.Quote.Total.Decimal())
	}
	return out
}
