package stays

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"cloud.google.com/go/civil"
	"github.com/lib/pq"

	"innkeep/internal/clock"
	"innkeep/internal/problem"
)

// MaxParty is the most guests that any home can take.
const MaxParty = 500

// Property is one bookable home.
type Property struct {
	ID              int64          `db:"id"`
	Slug            string         `db:"slug"`
	Name            string         `db:"name"`
	City            string         `db:"city"`
	CityAliases     pq.StringArray `db:"city_aliases"`
	Timezone        string         `db:"timezone"`
	Address         string         `db:"address"` // for guests who have booked
	Description     string         `db:"description"`
	Amenities       pq.StringArray `db:"amenities"`
	MaxGuests       int            `db:"max_guests"`
	Bedrooms        *int           `db:"bedrooms"`   // nil when unknown; 0 is a studio
	Listed          bool           `db:"listed"`     // whether guests can find and book it
	OnRequest       bool           `db:"on_request"` // whether a person approves each booking
	OwnerID         *int64         `db:"owner_id"`
	EmergencyNumber string         `db:"emergency_number"` // empty: that of the time zone's country

	CheckInTime     clock.TimeOfDay `db:"check_in_time"`
	CheckOutTime    clock.TimeOfDay `db:"check_out_time"`
	AccessLeadHours int             `db:"access_lead_hours"` // how long before check-in the way in is shown

	Rates
	Policy
}

// NewProperty returns a property with the defaults for whatever an operator need not say.
func NewProperty() *Property {
	return &Property{
		Listed: true, CheckInTime: 15 * 60, CheckOutTime: 11 * 60, AccessLeadHours: 24,
		Rates: Rates{MinNights: 1},
	}
}

// PropertySubject names a home in the audit log.
func PropertySubject(slug string) string { return "property:" + slug }

// Zone returns the property's time zone.
func (p *Property) Zone() *time.Location {
	zone, err := clock.Zone(p.Timezone)
	if err != nil {
		return time.UTC // Validate keeps unknown zones out of the records.
	}
	return zone
}

// Today returns the date at the property.
func (p *Property) Today(now time.Time) civil.Date { return civil.DateOf(now.In(p.Zone())) }

// Admits refuses, with an [Obstacle], a stay that a guest may not book here even if the nights are free.
func (p *Property) Admits(nights Nights, guests int, now time.Time) error {
	if !p.Listed {
		return Obstacle{Kind: Unlisted}.refuse()
	}
	if err := nights.Bookable(p.Today(now)); err != nil {
		return err
	}
	return p.fits(nights, guests)
}

// fits refuses a party that is too large for the home, or a stay that is too short.
func (p *Property) fits(nights Nights, guests int) error {
	if err := p.sleeps(guests); err != nil {
		return err
	}
	if least := p.MinNightsFrom(nights.CheckIn); nights.Count() < least {
		return Obstacle{Kind: TooShort, Limit: least}.refuse()
	}
	return nil
}

func (p *Property) sleeps(guests int) error {
	switch {
	case guests < 1:
		return problem.Invalid("guests must be at least 1")
	case guests > p.MaxGuests:
		return Obstacle{Kind: TooManyGuests, Limit: p.MaxGuests}.refuse()
	}
	return nil
}

var slugShape = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,79}$`)

// Validate returns the first thing wrong with the property. The message starts with the field's name.
func (p *Property) Validate() error {
	if _, err := clock.Zone(p.Timezone); err != nil {
		return problem.Invalid("timezone: %w", err)
	}
	if !slugShape.MatchString(p.Slug) {
		return problem.Invalid("slug: %q must be up to 80 small letters, digits and hyphens", p.Slug)
	}
	return cmp.Or(
		required("name", p.Name), bounded("name", p.Name, 200),
		required("city", p.City), bounded("city", p.City, 100),
		bounded("city_aliases", strings.Join(p.CityAliases, "|"), 1000),
		bounded("address", p.Address, 500),
		bounded("description", p.Description, 10_000),
		bounded("amenities", strings.Join(p.Amenities, "|"), 4000),
		bounded("emergency_number", p.EmergencyNumber, 30),
		within("max_guests", p.MaxGuests, 1, MaxParty),
		within("bedrooms", valueOf(p.Bedrooms), 0, 200),
		within("check_in_time", int(p.CheckInTime), 0, 24*60-1),
		within("check_out_time", int(p.CheckOutTime), 0, 24*60-1),
		within("access_lead_hours", p.AccessLeadHours, 0, 24*30),
		within("free_cancel_days", p.FreeCancelDays, 0, 730),
		within("late_cancel_percent", p.LateCancelPercent, 0, 100),
		p.validateRates(),
	)
}
