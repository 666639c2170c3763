package stays

import (
	"cmp"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/money"
	"innkeep/internal/problem"
)

// Rates is what a home costs, in minor units of Currency.
type Rates struct {
	Currency         string `db:"currency"`
	NightlyRate      int64  `db:"nightly_rate"`
	WeekendRate      int64  `db:"weekend_rate"` // for Friday and Saturday nights; 0 means NightlyRate
	MinNights        int    `db:"min_nights"`
	CleaningFee      int64  `db:"cleaning_fee"`
	IncludedGuests   int    `db:"included_guests"`    // 0 means everyone
	ExtraGuestFee    int64  `db:"extra_guest_fee"`    // for each further guest, each night
	TaxBasisPoints   int    `db:"tax_basis_points"`   // on the nights and fees; 600 is 6%
	TouristTax       int64  `db:"tourist_tax"`        // for each guest, each night
	TouristTaxNights int    `db:"tourist_tax_nights"` // the most nights it is due on; 0 means all

	Seasons []Season `db:"-"`
}

// Season replaces the base rates on some nights. A property's seasons do not overlap.
type Season struct {
	Name        string     `db:"name"`
	FirstNight  civil.Date `db:"first_night"`
	LastNight   civil.Date `db:"last_night"`
	NightlyRate int64      `db:"nightly_rate"`
	WeekendRate int64      `db:"weekend_rate"` // 0 means the season's NightlyRate
	MinNights   int        `db:"min_nights"`   // for stays that begin in it; 0 means the base minimum
}

// Amount gives minor units the rates' currency.
func (r *Rates) Amount(minor int64) money.Amount {
	return money.Amount{Minor: minor, Currency: r.Currency}
}

// From returns the lowest rate of any night to come. It is a guide for listings, never a quote.
func (r *Rates) From(today civil.Date) money.Amount {
	lowest := lowerRate(r.NightlyRate, r.WeekendRate)
	for _, season := range r.Seasons {
		if !season.LastNight.Before(today) {
			lowest = min(lowest, lowerRate(season.NightlyRate, season.WeekendRate))
		}
	}
	return r.Amount(lowest)
}

func lowerRate(nightly, weekend int64) int64 {
	if weekend == 0 {
		return nightly
	}
	return min(nightly, weekend)
}

// MinNightsFrom returns the shortest stay that may begin on a day.
func (r *Rates) MinNightsFrom(arrival civil.Date) int {
	if season := r.seasonOf(arrival); season.MinNights > 0 {
		return season.MinNights
	}
	return r.MinNights
}

// seasonOf returns the season of a night, or the base rates as a season with no name.
func (r *Rates) seasonOf(night civil.Date) Season {
	for _, season := range r.Seasons {
		if !night.Before(season.FirstNight) && !night.After(season.LastNight) {
			return season
		}
	}
	return Season{NightlyRate: r.NightlyRate, WeekendRate: r.WeekendRate}
}

// RateOn returns the price of one night, before fees and taxes.
func (r *Rates) RateOn(night civil.Date) money.Amount {
	season := r.seasonOf(night)
	if season.WeekendRate > 0 {
		if day := night.Weekday(); day == time.Friday || day == time.Saturday {
			return r.Amount(season.WeekendRate)
		}
	}
	return r.Amount(season.NightlyRate)
}

func (r *Rates) validateRates() error {
	const maxSeasons = 200
	if !money.IsCurrency(r.Currency) {
		return problem.Invalid("currency: %q is not a currency; use a code such as EUR", r.Currency)
	}
	return cmp.Or(
		price("nightly_rate", r.NightlyRate, 1), price("weekend_rate", r.WeekendRate, 0),
		price("cleaning_fee", r.CleaningFee, 0), price("extra_guest_fee", r.ExtraGuestFee, 0), price("tourist_tax", r.TouristTax, 0),
		within("min_nights", r.MinNights, 1, MaxNights),
		within("included_guests", r.IncludedGuests, 0, MaxParty),
		within("tax_percent", (r.TaxBasisPoints+99)/100, 0, 100), // rounded up, so that 100.01% is refused
		price("tax_percent", int64(r.TaxBasisPoints), 0),
		within("tourist_tax_nights", r.TouristTaxNights, 0, MaxNights),
		within("seasons", len(r.Seasons), 0, maxSeasons),
		validateSeasons(r.Seasons),
	)
}

func validateSeasons(seasons []Season) error {
	for i, season := range seasons {
		if !season.FirstNight.IsValid() || !season.LastNight.IsValid() || season.LastNight.Before(season.FirstNight) {
			return problem.Invalid("seasons: %q needs a first night, and a last night that is not before it", season.Name)
		}
		if err := cmp.Or(bounded("name", season.Name, 100), price("nightly_rate", season.NightlyRate, 1),
			price("weekend_rate", season.WeekendRate, 0), within("min_nights", season.MinNights, 0, MaxNights)); err != nil {
			return problem.Invalid("seasons: %q: %w", season.Name, err)
		}
		for _, earlier := range seasons[:i] {
			if !season.FirstNight.After(earlier.LastNight) && !earlier.FirstNight.After(season.LastNight) {
				return problem.Invalid("seasons: %q overlaps %q", season.Name, earlier.Name)
			}
		}
	}
	return nil
}
