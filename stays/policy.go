package stays

import (
	"cmp"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/money"
)

// Policy is the terms of cancellation. The zero Policy lets a guest cancel free until arrival.
// A reservation keeps the policy that it was booked under.
type Policy struct {
	FreeCancelDays    int `db:"free_cancel_days"    json:"free_cancel_days"`    // until this many days before arrival
	LateCancelPercent int `db:"late_cancel_percent" json:"late_cancel_percent"` // of the total, after that
}

// FreeUntil returns the last day on which a stay can be given up with no new fee.
func (p Policy) FreeUntil(arrival civil.Date) civil.Date {
	if p.LateCancelPercent == 0 {
		return arrival
	}
	return arrival.AddDays(-p.FreeCancelDays)
}

// CancellationFee returns what giving up the whole stay costs on a day. The fees of earlier
// changes stay due, or a late move to far-off dates would make the stay free to cancel.
func (r Reservation) CancellationFee(today civil.Date) money.Amount {
	return r.feesAfterGivingUp(r.Count(), today)
}

// Requote prices the reservation with other nights or another party, at today's rates. Nights that
// are given up late cost their share of the cancellation fee, so that a move cannot dodge it.
func (r Reservation) Requote(p *Property, nights Nights, guests int, today civil.Date) Quote {
	givenUp := 0
	for night := r.CheckIn; night.Before(r.CheckOut); night = night.AddDays(1) {
		if !nights.Contains(night) {
			givenUp++
		}
	}
	quote := p.Quote(nights, guests)
	quote.add(LineChangeFee, 1, r.feesAfterGivingUp(givenUp, today).Minor)
	return quote
}

// feesAfterGivingUp returns the fees of earlier changes, plus some nights' share of today's cancellation fee.
func (r Reservation) feesAfterGivingUp(nights int, today civil.Date) money.Amount {
	earlier := valueOf(r.Quote).Sum(LineChangeFee).Minor
	if !today.After(r.FreeUntil(r.CheckIn)) {
		return r.amount(earlier)
	}
	whole := r.amount(valueOf(r.TotalMinor) - earlier).Share(r.LateCancelPercent * 100).Minor
	// This is whole*part/all, in an order that cannot overflow.
	part, all := int64(nights), int64(r.Count())
	return r.amount(earlier + whole/all*part + whole%all*part/all)
}

// MayBeAltered refuses, with an [Obstacle], a reservation that its guest cannot change or cancel here.
func (r Reservation) MayBeAltered(today civil.Date) error {
	switch {
	case r.Status != Confirmed:
		return Obstacle{Kind: AlreadyCancelled}.refuse()
	case r.CheckOut.Before(today):
		return Obstacle{Kind: AlreadyOver}.refuse()
	case r.Source != Direct:
		return Obstacle{Kind: OnChannel}.refuse()
	}
	return nil
}

// MayBeCancelled is [Reservation.MayBeAltered], and also refuses once check-in time has come.
func (r Reservation) MayBeCancelled(p *Property, now time.Time) error {
	if err := r.MayBeAltered(p.Today(now)); err != nil {
		return err
	}
	if !now.Before(r.Arrival(p)) {
		return Obstacle{Kind: AlreadyBegun}.refuse()
	}
	return nil
}

// MayBecome refuses, with an [Obstacle], a change that the guest may not make even if the nights are free.
// From check-in time on, a stay keeps its first night and the nights already spent.
func (r Reservation) MayBecome(p *Property, nights Nights, guests int, now time.Time) error {
	today := p.Today(now)
	if err := r.MayBeAltered(today); err != nil {
		return err
	}
	if now.Before(r.Arrival(p)) {
		return cmp.Or(nights.Bookable(today), p.fits(nights, guests))
	}
	switch {
	case nights.CheckIn != r.CheckIn:
		return Obstacle{Kind: AlreadyBegun}.refuse()
	case nights.CheckOut.Before(today):
		return Obstacle{Kind: InThePast}.refuse()
	}
	return cmp.Or(nights.Validate(), p.fits(nights, guests))
}
