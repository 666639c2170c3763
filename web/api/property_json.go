package api

import (
	"strings"

	"innkeep/internal/money"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/web"
)

// propertyItem is a home as it is both read and written.
type propertyItem struct {
	Slug            string   `json:"slug"`
	Name            string   `json:"name"`
	City            string   `json:"city"`
	CityAliases     []string `json:"city_aliases"`
	Timezone        string   `json:"timezone"`
	Address         string   `json:"address"`
	Description     string   `json:"description"`
	Amenities       []string `json:"amenities"`
	MaxGuests       int      `json:"max_guests"`
	Bedrooms        *int     `json:"bedrooms"`
	Listed          bool     `json:"listed"`
	OnRequest       bool     `json:"on_request"`
	Owner           *int64   `json:"owner"`
	EmergencyNumber string   `json:"emergency_number"`
	CheckInTime     string   `json:"check_in_time"`
	CheckOutTime    string   `json:"check_out_time"`
	AccessLeadHours int      `json:"access_lead_hours"`

	Currency         string       `json:"currency"`
	NightlyRate      string       `json:"nightly_rate"`
	WeekendRate      string       `json:"weekend_rate"`
	MinNights        int          `json:"min_nights"`
	CleaningFee      string       `json:"cleaning_fee"`
	IncludedGuests   int          `json:"included_guests"`
	ExtraGuestFee    string       `json:"extra_guest_fee"`
	TaxPercent       string       `json:"tax_percent"`
	TouristTax       string       `json:"tourist_tax"`
	TouristTaxNights int          `json:"tourist_tax_nights"`
	Seasons          []seasonItem `json:"seasons"`

	stays.Policy
}

type seasonItem struct {
	Name        string `json:"name"`
	FirstNight  string `json:"first_night"`
	LastNight   string `json:"last_night"`
	NightlyRate string `json:"nightly_rate"`
	WeekendRate string `json:"weekend_rate"`
	MinNights   int    `json:"min_nights"`
}

func propertyOf(p *stays.Property) propertyItem {
	decimal := func(minor int64) string { return p.Amount(minor).Decimal() }
	seasons := listOf(p.Seasons, func(s stays.Season) seasonItem {
		return seasonItem{s.Name, s.FirstNight.String(), s.LastNight.String(), decimal(s.NightlyRate), decimal(s.WeekendRate), s.MinNights}
	})
	return propertyItem{
		Slug: p.Slug, Name: p.Name, City: p.City, CityAliases: append([]string{}, p.CityAliases...), Timezone: p.Timezone,
		Address: p.Address, Description: p.Description, Amenities: append([]string{}, p.Amenities...),
		MaxGuests: p.MaxGuests, Bedrooms: p.Bedrooms, Listed: p.Listed, OnRequest: p.OnRequest,
		Owner: p.OwnerID, EmergencyNumber: p.EmergencyNumber,
		CheckInTime: p.CheckInTime.String(), CheckOutTime: p.CheckOutTime.String(), AccessLeadHours: p.AccessLeadHours,
		Currency: p.Currency, NightlyRate: decimal(p.NightlyRate), WeekendRate: decimal(p.WeekendRate), MinNights: p.MinNights,
		CleaningFee: decimal(p.CleaningFee), IncludedGuests: p.IncludedGuests, ExtraGuestFee: decimal(p.ExtraGuestFee),
		TaxPercent: money.Percent(p.TaxBasisPoints), TouristTax: decimal(p.TouristTax), TouristTaxNights: p.TouristTaxNights,
		Seasons: seasons.Items, Policy: p.Policy,
	}
}

// mergeProperty sets the fields of p that a JSON body gives. A list is replaced whole.
func mergeProperty(p *stays.Property, body []byte) error {
	in := propertyOf(p)
	kept := in.Seasons
	in.Seasons = nil // or a new season would inherit the fields of the one in its place
	if err := web.DecodeJSON(body, &in); err != nil {
		return err
	}
	if in.Seasons == nil {
		in.Seasons = kept
	}
	if !money.IsCurrency(in.Currency) {
		return problem.Invalid("currency: %q is not a currency; use a code such as EUR", in.Currency)
	}
	var read valueReader
	*p = stays.Property{
		ID: p.ID, Slug: in.Slug, Name: strings.TrimSpace(in.Name), City: strings.TrimSpace(in.City), CityAliases: in.CityAliases,
		Timezone: in.Timezone, Address: in.Address, Description: in.Description, Amenities: in.Amenities,
		MaxGuests: in.MaxGuests, Bedrooms: in.Bedrooms, Listed: in.Listed, OnRequest: in.OnRequest,
		OwnerID: in.Owner, EmergencyNumber: in.EmergencyNumber,
		CheckInTime: read.timeOfDay("check_in_time", in.CheckInTime), CheckOutTime: read.timeOfDay("check_out_time", in.CheckOutTime),
		AccessLeadHours: in.AccessLeadHours, Rates: in.rates(&read), Policy: in.Policy,
	}
	return read.err
}

func (in propertyItem) rates(read *valueReader) stays.Rates {
	minor := func(field, text string) int64 { return read.minor(field, text, in.Currency) }
	rates := stays.Rates{
		Currency: in.Currency, NightlyRate: minor("nightly_rate", in.NightlyRate), WeekendRate: minor("weekend_rate", in.WeekendRate),
		MinNights: in.MinNights, CleaningFee: minor("cleaning_fee", in.CleaningFee),
		IncludedGuests: in.IncludedGuests, ExtraGuestFee: minor("extra_guest_fee", in.ExtraGuestFee),
		TaxBasisPoints: read.percent("tax_percent", in.TaxPercent),
		TouristTax:     minor("tourist_tax", in.TouristTax), TouristTaxNights: in.TouristTaxNights,
	}
	for _, s := range in.Seasons {
		rates.Seasons = append(rates.Seasons, stays.Season{
			Name: s.Name, FirstNight: read.date("seasons: first_night", s.FirstNight), LastNight: read.date("seasons: last_night", s.LastNight),
			NightlyRate: minor("seasons: nightly_rate", s.NightlyRate), WeekendRate: minor("seasons: weekend_rate", s.WeekendRate),
			MinNights: s.MinNights,
		})
	}
	return rates
}
