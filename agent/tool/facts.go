package tool

import (
	"slices"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/agent/memory"
	"innkeep/agent/reader/values"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/request"
)

// Facts is what is known when a message is read. All but the state is read afresh for each turn.
type Facts struct {
	Now       time.Time
	Portfolio *stays.Portfolio
	State     memory.State
	Stays     []access.Stay   // those that the guest is entitled to, in order of arrival
	Request   request.Request // the latest, or the zero Request
	Message   memory.Message
	Said      values.Values // what the message states
}

// Today returns the date at the home being talked about, else in the city wished for, else at the operator's first home.
func (f *Facts) Today() civil.Date {
	if home := f.Portfolio.Home(f.State.Topic); home != nil {
		return home.Today(f.Now)
	}
	if city, known := f.Portfolio.City(f.State.Wish.Place); known {
		return city.Homes[0].Today(f.Now)
	}
	return f.Portfolio.Today(f.Now)
}

// OfferOpen reports whether the latest request is an offer that can be accepted.
func (f *Facts) OfferOpen() bool { return f.Request.StatusAt(f.Now) == request.Offered }

// Finishing reports whether the guest has accepted a booking and has yet to prove their address.
func (f *Facts) Finishing() bool {
	return f.Request.Kind == request.Book && f.Request.Status == request.Accepted && !f.Request.Verified
}

// ListShown reports whether a list of homes is what the talk is about.
func (f *Facts) ListShown() bool {
	return f.State.Shopping && (f.State.Listed != 0 || len(f.State.Browsed) > 0)
}

// Current reports whether a stay stands and is not over.
func (f *Facts) Current(s access.Stay) bool {
	return s.Status == stays.Confirmed && !s.CheckOut.Before(f.HomeOf(s).Today(f.Now))
}

// InHouse reports whether a stay is under way.
func (f *Facts) InHouse(s access.Stay) bool {
	return s.Status == stays.Confirmed && s.InHouse(f.HomeOf(s), f.Now)
}

// HasStay reports whether the guest is known to have a stay that is not over.
func (f *Facts) HasStay() bool { return slices.ContainsFunc(f.Stays, f.Current) }

// HomeOf returns the home of an entitled stay.
func (f *Facts) HomeOf(s access.Stay) *stays.Property { return f.Portfolio.Home(s.PropertyID) }

// readable returns a new slice of the stays whose details the guest may see.
func (f *Facts) readable() []access.Stay {
	return slices.DeleteFunc(slices.Clone(f.Stays), func(s access.Stay) bool { return !s.MayRead })
}

// Focus returns the stay being talked about: the one chosen last, or the only one that is current.
func (f *Facts) Focus() (access.Stay, bool) {
	if i := slices.IndexFunc(f.Stays, func(s access.Stay) bool { return s.Code == f.State.Focus }); i >= 0 {
		return f.Stays[i], true
	}
	if fitting := access.Focus(f.Stays, access.Mention{}, "", f.Current); len(fitting) == 1 {
		return fitting[0], true
	}
	return access.Stay{}, false
}

// stayAt returns the guest's readable stay at a home: the one under way, else the one in focus, else the next.
func (f *Facts) stayAt(home *stays.Property) (access.Stay, bool) {
	here := slices.DeleteFunc(f.readable(), func(s access.Stay) bool { return s.PropertyID != home.ID || !f.Current(s) })
	if len(here) == 0 {
		return access.Stay{}, false
	}
	return access.Focus(here, access.Mention{}, f.State.Focus, f.InHouse)[0], true
}

// Mention returns what the message says that can single out a stay.
func (f *Facts) Mention() access.Mention {
	mention := access.Mention{Code: f.Said.ReservationCode, Homes: f.Said.Homes, Day: f.Said.Dates.CheckIn}
	if len(mention.Homes) == 0 && f.Said.City != "" {
		for _, home := range f.Portfolio.Homes {
			if home.City == f.Said.City {
				mention.Homes = append(mention.Homes, home.ID)
			}
		}
	}
	return mention
}
