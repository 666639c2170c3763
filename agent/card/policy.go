package card

import (
	"cloud.google.com/go/civil"

	"innkeep/internal/i18n"
	"innkeep/stays"
)

// Cancellation words a policy as it bears on a stay with a given arrival.
func Cancellation(p i18n.Printer, policy stays.Policy, arrival, today civil.Date) string {
	switch last := policy.FreeUntil(arrival); {
	case policy.LateCancelPercent == 0:
		return p.T("policy.free")
	case last.Before(today):
		return p.T("policy.late", "Percent", policy.LateCancelPercent)
	default:
		return p.T("policy.until", "Day", p.Date(last), "Percent", policy.LateCancelPercent)
	}
}

// CancellationOf is [Cancellation] for a stay that is booked, and may have been changed late.
func CancellationOf(p i18n.Printer, r stays.Reservation, today civil.Date) string {
	return join(" ", Cancellation(p, r.Policy, r.CheckIn, today), feeThatStays(p, r.Quote))
}

// feeThatStays keeps "free cancellation" from promising back the fee of a late change. The quote may be nil.
func feeThatStays(p i18n.Printer, quote *stays.Quote) string {
	if quote == nil || quote.Sum(stays.LineChangeFee).Minor == 0 {
		return ""
	}
	return p.T("policy.fee_stays", "Fee", p.Money(quote.Sum(stays.LineChangeFee)))
}
