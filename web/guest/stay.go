package guest

import (
	"slices"
	"strings"

	"innkeep/components/site"
	"innkeep/issues"
	"innkeep/issues/visits"
	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/web"
)

// readableStays works out afresh which stays this browser may see.
func (v *visit) readableStays() ([]access.Stay, error) {
	conversation, known, err := v.conversation()
	if !known {
		return nil, err
	}
	entitled, err := access.Entitlement(v.ctx, v.DB, v.Operator.ID, conversation.Holder(), v.Clock.Now())
	return readable(entitled), err
}

func readable(entitled []access.Stay) []access.Stay {
	return slices.DeleteFunc(slices.Clone(entitled), func(s access.Stay) bool { return !s.MayRead })
}

// withStay runs a page about the stay in the path. Anyone who may not read it is asked who
// they are, in the same words whether or not it exists.
func withStay(show func(*visit, site.Stay) error) page {
	return func(v *visit) error {
		all, err := v.readableStays()
		if err != nil {
			return err
		}
		i := slices.IndexFunc(all, func(s access.Stay) bool { return strings.EqualFold(s.Code, v.c.Param("code")) })
		if i < 0 {
			return web.Render(v.c, site.AskEmail(v.Frame, "", ""))
		}
		stay := site.Stay{Reservation: all[i].Reservation, All: all, Now: v.Clock.Now()}
		if stay.Home, stay.Cover, err = v.homeWithCover(stay.PropertyID); err != nil {
			return err
		}
		return show(v, stay)
	}
}

func (v *visit) guidebook(stay site.Stay) ([]knowledge.Section, error) {
	return knowledge.Guidebook(v.ctx, v.DB, v.Operator.ID, stay.Home.ID, knowledge.AudienceOf(stay.Reservation, stay.Home, stay.Now))
}

func showStay(v *visit, stay site.Stay) error {
	sections, err := v.guidebook(stay)
	if err != nil {
		return err
	}
	stay.InStay = slices.DeleteFunc(sections, func(s knowledge.Section) bool { return !s.NeededAtTheDoor() })
	if err := v.readUpkeep(&stay); err != nil {
		return err
	}
	if stay.PaysOnline, err = v.Desk.PaysOnline(v.ctx, v.DB, v.Operator.ID); err != nil {
		return err
	}
	if stay.Returned = v.returnedFromPaying(); stay.Returned && stay.Balance().Minor > 0 {
		v.awaitWebhook()
	}
	return web.Render(v.c, site.StayPage(v.Frame, stay))
}

func showGuide(v *visit, stay site.Stay) error {
	sections, err := v.guidebook(stay)
	if err != nil {
		return err
	}
	return web.Render(v.c, site.GuidePage(v.Frame, stay.Reservation, stay.Home, sections))
}

// readUpkeep adds a stay's issues, and the services that it can book, to its page.
func (v *visit) readUpkeep(stay *site.Stay) error {
	followed, err := issues.Followed(v.ctx, v.DB, v.Operator.ID, issues.Follower{Reservations: []int64{stay.ID}})
	if err != nil {
		return err
	}
	for _, standing := range followed {
		news, err := issues.NewsSince(v.ctx, v.DB, v.Operator.ID, issues.Standing{}, standing)
		if err != nil {
			return err
		}
		stay.Issues = append(stay.Issues, issues.News{Standing: standing, Updates: news.Updates})
	}
	if stay.Access(stay.Home, stay.Now) != stays.AccessEnded {
		stay.Services, err = visits.OnOffer(v.ctx, v.DB, v.Operator.ID, stay.Currency)
	}
	return err
}
