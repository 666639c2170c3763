package stays

import (
	"cloud.google.com/go/civil"

	"innkeep/internal/problem"
)

// MaxNights is the longest stay that can be booked.
const MaxNights = 365

// Nights is the nights from CheckIn up to, but not including, CheckOut, in the property's zone.
type Nights struct {
	CheckIn  civil.Date `db:"check_in"  json:"check_in,omitzero"`
	CheckOut civil.Date `db:"check_out" json:"check_out,omitzero"`
}

// Count returns how many nights there are.
func (n Nights) Count() int { return n.CheckOut.DaysSince(n.CheckIn) }

// Complete reports whether both ends are known.
func (n Nights) Complete() bool { return !n.CheckIn.IsZero() && !n.CheckOut.IsZero() }

// Contains reports whether a night is one of these.
func (n Nights) Contains(night civil.Date) bool {
	return !night.Before(n.CheckIn) && night.Before(n.CheckOut)
}

// Overlaps reports whether the two have a night in common.
func (n Nights) Overlaps(other Nights) bool {
	return n.CheckIn.Before(other.CheckOut) && other.CheckIn.Before(n.CheckOut)
}

// Shift returns as many nights, some days later.
func (n Nights) Shift(days int) Nights {
	return Nights{n.CheckIn.AddDays(days), n.CheckOut.AddDays(days)}
}

func (n Nights) String() string { return n.CheckIn.String() + " to " + n.CheckOut.String() }

// Validate refuses nights that cannot be a stay at any home.
func (n Nights) Validate() error {
	switch {
	case !n.CheckIn.IsValid() || !n.CheckOut.IsValid():
		return problem.Invalid("check_in and check_out must both be dates such as 2027-05-10")
	case n.Count() < 1:
		return Obstacle{Kind: EndsBeforeStart}.refuse()
	case n.Count() > MaxNights:
		return Obstacle{Kind: TooLong, Limit: MaxNights}.refuse()
	}
	return nil
}

// Bookable is Validate for a guest, who can book neither the past nor the far future.
func (n Nights) Bookable(today civil.Date) error {
	const horizonMonths = 24
	switch {
	case n.CheckIn.Before(today):
		return Obstacle{Kind: InThePast}.refuse()
	case n.CheckIn.After(today.AddMonths(horizonMonths)):
		return Obstacle{Kind: TooFarAhead, Limit: horizonMonths}.refuse()
	}
	return n.Validate()
}
