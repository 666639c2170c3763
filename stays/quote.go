package stays

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"slices"

	"innkeep/internal/money"
)

// LineKind says what a line of a quote charges for. It is also a key in catalogues.
type LineKind string

// The kinds of line, in the order in which a quote lists them.
const (
	LineNights      LineKind = "nights"       // Count nights at Unit
	LineExtraGuests LineKind = "extra_guests" // Count guest-nights at Unit
	LineCleaning    LineKind = "cleaning"
	LineTax         LineKind = "tax"
	LineTouristTax  LineKind = "tourist_tax" // Count guest-nights at Unit
	LineChangeFee   LineKind = "change_fee"
)

// Line is one part of a price, in minor units of its quote's currency.
type Line struct {
	Kind  LineKind `json:"kind"`
	Count int      `json:"count"`
	Unit  int64    `json:"unit"`
}

// Quote is the whole price of a stay. Its lines add up to its total.
type Quote struct {
	Version int          `json:"v"`
	Lines   []Line       `json:"lines"`
	Total   money.Amount `json:"total"`
}

const quoteVersion = 1

// Quote prices a stay. Every price that a guest is shown or charged comes from here.
func (p *Property) Quote(nights Nights, guests int) Quote {
	q := Quote{Version: quoteVersion, Total: p.Amount(0), Lines: make([]Line, 0, 2)}
	count := nights.Count()
	for night := nights.CheckIn; night.Before(nights.CheckOut); night = night.AddDays(1) {
		q.add(LineNights, 1, p.RateOn(night).Minor)
	}
	if p.IncludedGuests > 0 {
		q.add(LineExtraGuests, max(guests-p.IncludedGuests, 0)*count, p.ExtraGuestFee)
	}
	q.add(LineCleaning, 1, p.CleaningFee)
	q.add(LineTax, 1, q.Total.Share(p.TaxBasisPoints).Minor)
	if p.TouristTaxNights > 0 {
		count = min(count, p.TouristTaxNights)
	}
	q.add(LineTouristTax, guests*count, p.TouristTax)
	return q
}

// FeeQuote returns the price of a stay that is cancelled for a fee.
func FeeQuote(fee money.Amount) Quote { return Quote{Version: quoteVersion, Total: fee} }

// add charges for something, on the line that has its kind and unit price if there is one.
func (q *Quote) add(kind LineKind, count int, unit int64) {
	if count == 0 || unit == 0 {
		return
	}
	q.Total.Minor += int64(count) * unit
	if i := slices.IndexFunc(q.Lines, func(l Line) bool { return l.Kind == kind && l.Unit == unit }); i >= 0 {
		q.Lines[i].Count += count
		return
	}
	q.Lines = append(q.Lines, Line{kind, count, unit})
}

// UnitOf returns the price of one of what a line charges for.
func (q Quote) UnitOf(line Line) money.Amount {
	return money.Amount{Minor: line.Unit, Currency: q.Total.Currency}
}

// AmountOf returns what a line adds to the total.
func (q Quote) AmountOf(line Line) money.Amount { return q.UnitOf(line).Times(line.Count) }

// Sum returns what the lines of some kinds add to the total.
func (q Quote) Sum(kinds ...LineKind) money.Amount {
	sum := money.Amount{Currency: q.Total.Currency}
	for _, line := range q.Lines {
		if slices.Contains(kinds, line.Kind) {
			sum = sum.Add(q.AmountOf(line))
		}
	}
	return sum
}

// Value implements [driver.Valuer].
func (q Quote) Value() (driver.Value, error) {
	data, err := json.Marshal(q)
	return string(data), err
}

// Scan implements [database/sql.Scanner].
func (q *Quote) Scan(column any) error {
	data, ok := column.([]byte)
	if !ok {
		return fmt.Errorf("cannot read a quote from %T", column)
	}
	return json.Unmarshal(data, q)
}
