package guest

import (
	"net/http"

	"innkeep/components/site"
	"innkeep/internal/problem"
	"innkeep/stays/booking"
	"innkeep/stays/payments"
)

// payBooking sends a verified guest to Stripe. Coming back proves nothing: only Stripe's webhook books the stay.
func payBooking(v *visit) error {
	page, err := v.checkout()
	if err != nil {
		return err
	}
	if !page.Offer.AwaitsPayment() {
		return v.Redirect(v.c, page.Action, "")
	}
	v.Desk.Refresh(v.ctx, v.Operator.ID, page.Home.ID) // A channel that has sold the nights takes the hold.
	address, err := v.Stripe.PayBooking(v.ctx, v.guestStamp(), page.Offer, page.Home, page.Action)
	if problem.KindOf(err) == problem.KindUnavailable {
		return v.refuseCheckout(page, "pay.unavailable")
	}
	return v.leaveFor(address, page.Action, err)
}

func payBalance(v *visit, stay site.Stay) error {
	back := v.Path("stays", stay.Code)
	address, err := v.Stripe.PayBalance(v.ctx, v.guestStamp(), stay.Reservation, v.Language, back)
	if problem.KindOf(err) == problem.KindUnavailable {
		stay.Problem = v.T("pay.unavailable")
		return showStay(v, stay)
	}
	return v.leaveFor(address, back, err)
}

// leaveFor goes to Stripe's page, or back if there is nothing to pay any more.
func (v *visit) leaveFor(address, back string, err error) error {
	if err != nil {
		return err
	}
	if address == "" {
		return v.Redirect(v.c, back, "")
	}
	return v.c.Redirect(http.StatusSeeOther, address)
}

func (v *visit) returnedFromPaying() bool { return v.c.QueryParam(payments.Returned) != "" }

// showPaidStay leads to a booking's stay if this browser may read it. The checkout link alone gives no right to.
func (v *visit) showPaidStay(offer booking.Offer) error {
	own, err := v.readableStays()
	if err != nil {
		return err
	}
	for _, stay := range own {
		if stay.ID == *offer.ReservationID {
			return v.Redirect(v.c, v.Path("stays", stay.Code), v.T("checkout.booked"))
		}
	}
	return v.Redirect(v.c, v.Desk.CheckoutPath(v.Operator.ID, offer.ID), "")
}

// awaitWebhook has the browser ask again shortly, while news of a payment is on its way.
func (v *visit) awaitWebhook() { v.c.Response().Header().Set("Refresh", "3") }
