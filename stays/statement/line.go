package statement

import (
	"innkeep/stays"
)

// Line is one home's month, or a total of several, in one currency.
type Line struct {
	Home     *stays.Property // nil in a total
	Currency string
	Nights   int
	BySource map[stays.Source]Sum // revenue, before tax where that is known
	Revenue  Sum
	Tax      Sum
	Unpaid   Sum
	Repairs  Sum
}

// addStay spreads a stay's price over its nights. Its extras, its balance and a cancellation's fee
// count in the month of arrival. A channel's own price does not say how much of it is tax.
func (l *Line) addStay(r stays.Reservation, month stays.Nights) {
	total, known := r.Total()
	var revenue Sum
	if month.Contains(r.CheckIn) {
		revenue.Minor = r.ExtrasMinor
		l.Unpaid.Minor += max(r.Balance().Minor, 0)
		if r.Status == stays.Cancelled {
			revenue.Minor += total.Minor
		} else if r.Source == stays.Direct && !known {
			l.Unpaid.Unknown++
		}
	}
	if r.Status == stays.Confirmed {
		l.Nights += int(share(int64(r.Count()), r.Nights, month))
		var tax int64
		if r.Quote != nil {
			tax = share(r.Quote.Sum(stays.LineTax, stays.LineTouristTax).Minor, r.Nights, month)
		} else {
			l.Tax.Unknown++
		}
		l.Tax.Minor += tax
		revenue.Minor += share(total.Minor, r.Nights, month) - tax
		if !known {
			revenue.Unknown++
		}
	}
	l.earn(r.Source, revenue)
}

func (l *Line) earn(source stays.Source, revenue Sum) {
	if revenue == (Sum{}) {
		return
	}
	if l.BySource == nil {
		l.BySource = map[stays.Source]Sum{}
	}
	l.BySource[source], l.Revenue = l.BySource[source].plus(revenue), l.Revenue.plus(revenue)
}

func (l *Line) add(other *Line) {
	l.Nights += other.Nights
	for source, revenue := range other.BySource {
		l.earn(source, revenue)
	}
	l.Tax, l.Unpaid, l.Repairs = l.Tax.plus(other.Tax), l.Unpaid.plus(other.Unpaid), l.Repairs.plus(other.Repairs)
}

// lines holds one line for each currency, in the order in which they were met.
type lines []*Line

func (ls *lines) in(currency string, home *stays.Property) *Line {
	for _, l := range *ls {
		if l.Currency == currency {
			return l
		}
	}
	*ls = append(*ls, &Line{Home: home, Currency: currency})
	return (*ls)[len(*ls)-1]
}
