package guest

import (
	"slices"

	"innkeep/components/site"
	"innkeep/searches"
	"innkeep/stays"
	"innkeep/stays/photos"
	"innkeep/web"
)

const (
	homesToAPage = 24
	showcaseSize = 3
)

func showFront(v *visit) error {
	portfolio, err := v.portfolio()
	if err != nil {
		return err
	}
	front := site.Front{Cities: portfolio.Cities, Today: portfolio.Today(v.Clock.Now()), Trip: v.trip(), Paging: web.Paging(v.c, homesToAPage)}
	for _, home := range portfolio.Listed {
		front.MaxGuests = max(front.MaxGuests, home.MaxGuests)
	}
	homes := portfolio.Listed
	if city, ok := portfolio.City(v.c.QueryParam("place")); ok {
		front.Place, homes = city.Name, city.Homes
	}
	if front.Problem, err = v.checkDates(front); err != nil {
		return err
	}
	dated := front.Trip.Complete() && front.Problem == ""
	if dated {
		front.Trip.Guests = front.Trip.Party(front.MaxGuests)
	}
	found, err := v.match(homes, front.Trip, dated)
	if err != nil {
		return err
	}
	front.Found = len(found)
	front.Listings = web.PageOf(&front.Paging, found)
	if err := v.illustrate(&front); err != nil {
		return err
	}
	return web.Render(v.c, site.FrontPage(v.Frame, front))
}

// checkDates returns what to tell the guest about their dates, or "" if they are absent or can be booked.
func (v *visit) checkDates(front site.Front) (string, error) {
	switch nights := front.Trip.Nights; {
	case nights.Complete():
		return v.reason(nights.Bookable(front.Today))
	case nights != stays.Nights{} || v.unreadableDates():
		return v.T("check.dates"), nil
	}
	return "", nil
}

// match returns the homes with room for the party. With dates, it returns those that the chat would.
func (v *visit) match(homes []*stays.Property, trip site.Trip, dated bool) (found []site.Listing, err error) {
	if !dated {
		for _, home := range homes {
			if trip.Guests <= home.MaxGuests {
				found = append(found, site.Listing{Home: home})
			}
		}
		return found, nil
	}
	query := searches.Query{Nights: trip.Nights, Guests: trip.Guests}
	available, err := searches.Available(v.ctx, v.DB, v.Operator.ID, homes, query, v.Clock.Now())
	for _, result := range available {
		found = append(found, site.Listing{Home: result.Home, Total: result.Total})
	}
	return found, err
}

// illustrate gives each listing its cover, and the headline a few from across the portfolio.
func (v *visit) illustrate(front *site.Front) error {
	var featured []int64
	for round := range showcaseSize {
		for _, city := range slices.Backward(front.Cities) {
			if round < len(city.Homes) && len(featured) < showcaseSize {
				featured = append(featured, city.Homes[round].ID)
			}
		}
	}
	ids := slices.Clone(featured)
	for _, listing := range front.Listings {
		ids = append(ids, listing.Home.ID)
	}
	covers, err := photos.Covers(v.ctx, v.DB, v.Operator.ID, ids...)
	for i, listing := range front.Listings {
		front.Listings[i].Cover = covers[listing.Home.ID]
	}
	for _, id := range featured {
		if covers[id] != 0 {
			front.Showcase = append(front.Showcase, covers[id])
		}
	}
	if len(front.Showcase) < showcaseSize {
		front.Showcase = nil
	}
	return err
}
