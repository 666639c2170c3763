package imports

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"innkeep/internal/clock"
	"innkeep/internal/problem"
	"innkeep/internal/sheet"
	"innkeep/stays"
)

// fillProperty sets the fields for which the file has a column. An empty cell gives the default.
func (r *record) fillProperty(p *stays.Property) {
	r.require(requiredOfProperties...)
	defaults := stays.NewProperty()
	p.Name, p.City = r.text("name"), r.text("city")
	set(r, "address", &p.Address, "", asText)
	set(r, "description", &p.Description, "", asText)
	set(r, "emergency_number", &p.EmergencyNumber, "", asText)
	set(r, "city_aliases", (*[]string)(&p.CityAliases), []string{}, asList)
	set(r, "amenities", (*[]string)(&p.Amenities), []string{}, asList)
	set(r, "timezone", &p.Timezone, "", asZone)
	set(r, "listed", &p.Listed, defaults.Listed, asYesOrNo)
	set(r, "max_guests", &p.MaxGuests, 0, asCount(1, stays.MaxParty))
	set(r, "bedrooms", &p.Bedrooms, nil, asBedrooms)
	set(r, "min_nights", &p.MinNights, defaults.MinNights, asCount(1, stays.MaxNights))
	set(r, "included_guests", &p.IncludedGuests, 0, asCount(0, stays.MaxParty))
	set(r, "tax_percent", &p.TaxBasisPoints, 0, r.file.BasisPoints)
	set(r, "check_in_time", &p.CheckInTime, defaults.CheckInTime, asTime)
	set(r, "check_out_time", &p.CheckOutTime, defaults.CheckOutTime, asTime)
	set(r, "currency", &p.Currency, "", func(cell string) (string, error) { return sheet.Currency(cell, p.Currency) })
	if p.Currency != "" {
		r.fillPrices(p)
	}
	if r.faulty {
		return
	}
	if err := p.Validate(); err != nil {
		field, cause, _ := strings.Cut(problem.Message(err), ": ")
		r.fail(field, "%s", cause)
	}
}

func (r *record) fillPrices(p *stays.Property) {
	asPrice := func(cell string) (int64, error) {
		amount, err := r.file.Amount(cell, p.Currency)
		if err == nil && amount.Currency != p.Currency {
			err = errors.New("is not in the home's currency, " + p.Currency)
		}
		return amount.Minor, err
	}
	set(r, "nightly_rate", &p.NightlyRate, 0, asPrice)
	set(r, "weekend_rate", &p.WeekendRate, 0, asPrice)
	set(r, "cleaning_fee", &p.CleaningFee, 0, asPrice)
	set(r, "extra_guest_fee", &p.ExtraGuestFee, 0, asPrice)
	set(r, "tourist_tax", &p.TouristTax, 0, asPrice)
}

// set gives a field its cell's value, or the fallback if the cell is empty. Without the column it leaves the field alone.
func set[T any](r *record, meaning string, field *T, fallback T, read func(string) (T, error)) {
	if value, given := parse(r, meaning, read); given {
		*field = value
	} else if r.file.has(meaning) {
		*field = fallback
	}
}

func asText(cell string) (string, error) { return cell, nil }

func asCount(least, most int) func(string) (int, error) {
	return func(cell string) (int, error) { return sheet.Count(cell, least, most) }
}

func asBedrooms(cell string) (*int, error) {
	if means(cell, "studio") {
		return new(0), nil
	}
	n, err := sheet.Count(cell, 0, 200)
	return &n, err
}

// asList splits at bars, or failing that at any other separator.
func asList(cell string) ([]string, error) {
	separators := "|"
	if !strings.Contains(cell, separators) {
		separators = ",;\n"
	}
	items := []string{}
	for item := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if item = strings.TrimSpace(item); item != "" && !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items, nil
}

func asYesOrNo(cell string) (bool, error) {
	if !means(cell, "yes") && !means(cell, "no") {
		return false, errors.New("is neither yes nor no")
	}
	return means(cell, "yes"), nil
}

var zoneWord = regexp.MustCompile(`[a-z]+`)

// asZone forgives letter case, and spaces in place of underscores.
func asZone(cell string) (string, error) {
	name := strings.ReplaceAll(strings.ReplaceAll(cell, " / ", "/"), " ", "_")
	titled := zoneWord.ReplaceAllStringFunc(strings.ToLower(name), func(word string) string { return strings.ToUpper(word[:1]) + word[1:] })
	for _, spelling := range []string{titled, name, strings.ToUpper(name)} {
		if _, err := clock.Zone(spelling); err == nil {
			return spelling, nil
		}
	}
	return "", errors.New("is not a time zone such as Europe/Lisbon")
}

var (
	wallTime    = regexp.MustCompile(`^(\d\d?)(?:[:.h](\d\d)(?::\d\d)?)?\s*(?:([ap])\.?m\.?|h|uhr)?$`)
	dayFraction = regexp.MustCompile(`^0\.(5|\d{3,}|[27]5)$`) // how a workbook stores a time
)

func asTime(cell string) (clock.TimeOfDay, error) {
	if fraction, err := strconv.ParseFloat(cell, 64); err == nil && dayFraction.MatchString(cell) {
		return clock.TimeOfDay(fraction*24*60 + 0.5), nil
	}
	if parts := wallTime.FindStringSubmatch(strings.ToLower(cell)); parts != nil {
		hour, _ := strconv.Atoi(parts[1])
		minute, _ := strconv.Atoi(cmp.Or(parts[2], "0"))
		switch {
		case parts[3] == "p" && hour < 12:
			hour += 12
		case parts[3] == "a" && hour == 12:
			hour = 0
		}
		if hour < 24 && minute < 60 {
			return clock.TimeOfDay(hour*60 + minute), nil
		}
	}
	return 0, errors.New("is not a time such as 15:00")
}
