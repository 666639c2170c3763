package guest

import (
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/components/site"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/booking"
	"innkeep/stays/request"
	"innkeep/web"
)

// acceptOffer holds the nights and mails the code. Sent again, it mails a new one.
func acceptOffer(v *visit) error {
	page, err := v.checkout()
	if err != nil {
		return err
	}
	fields := web.ReadFields(v.c)
	page.Guest, page.SentTo = stays.Guest{Name: fields.Text("name"), Email: fields.Text("email"), Phone: fields.Text("phone")}, ""
	if key := flawIn(page.Guest); key != "" && !page.Offer.Verified {
		return v.refuseCheckout(page, key)
	}
	yes := v.consent(page, "accepted on the checkout page")
	result := booking.Result{Outcome: booking.Held, Offer: page.Offer} // as it stands if the offer was accepted before
	err = v.write(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		if page.Offer.Status != request.Accepted {
			if result, err = v.Desk.Accept(v.ctx, tx, by, page.Offer.ID, yes); err != nil {
				return err
			}
		}
		switch offer := result.Offer; {
		case result.Outcome == booking.Reoffered:
			err = v.deliverRenewed(tx, by, &result.Offer, page.Guest)
		case offer.Status == request.Accepted && !offer.Verified:
			_, err = v.Desk.SendCode(v.ctx, tx, by, offer.ID, page.Guest)
		}
		return err
	})
	if problem.KindOf(err) == problem.KindTooMany {
		return v.refuseCheckout(page, "failure.too_many")
	} else if err != nil {
		return err
	}
	return v.goOn(page, result)
}

// deliverRenewed delivers the offer that replaced the accepted one, with the details that the guest has just typed.
func (v *visit) deliverRenewed(tx *sqlx.Tx, by audit.Stamp, offer *booking.Offer, guest stays.Guest) error {
	if !offer.Verified {
		offer.GuestName, offer.Email, offer.Phone = guest.Name, guest.Email, guest.Phone
	}
	if err := request.Save(v.ctx, tx, by, &offer.Request); err != nil {
		return err
	}
	return booking.Deliver(v.ctx, tx, by, offer, byForm)
}

// flawIn names the message for the first of a guest's details that cannot be stored.
func flawIn(guest stays.Guest) string {
	refused := func(part stays.Guest) bool { _, err := part.Cleaned(); return err != nil }
	switch {
	case guest.Name == "" || refused(stays.Guest{Name: guest.Name}):
		return "check.name"
	case guest.Email == "" || refused(stays.Guest{Email: guest.Email}):
		return "check.email"
	case refused(guest):
		return "check.phone"
	}
	return ""
}

// completeBooking tries the mailed code. The browser that types it is given the address's stays.
func completeBooking(v *visit) error {
	page, err := v.checkout()
	if err != nil {
		return err
	}
	conversation, err := v.converse()
	if err != nil {
		return err
	}
	answer := v.consent(page, "typed the mailed code")
	var result booking.Result
	err = v.write(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		if result, err = v.Desk.Verify(v.ctx, tx, by, page.Offer.ID, v.typedCode(), answer); err != nil || !result.Offer.Verified {
			return err
		}
		if result.Outcome == booking.Reoffered {
			if err := booking.Deliver(v.ctx, tx, by, &result.Offer, byForm); err != nil {
				return err
			}
		}
		return access.GrantEmail(v.ctx, tx, by, conversation.Holder(), result.Offer.Email)
	})
	if err != nil {
		return err
	}
	return v.goOn(page, result)
}

func (v *visit) typedCode() string { return strings.Join(strings.Fields(v.c.FormValue("code")), "") }

// consent may download the home's feeds, so call it outside any transaction.
func (v *visit) consent(page site.Checkout, proof string) booking.Consent {
	return booking.Consent{
		Evidence: byForm.Because(proof), Client: web.Address(v.c),
		Stale: v.Desk.Refresh(v.ctx, v.Operator.ID, page.Home.ID),
	}
}

var checkoutRefusals = map[booking.Outcome]string{
	booking.WrongCode:   "code.wrong",
	booking.CodeLocked:  "code.locked",
	booking.CodeExpired: "code.expired",
	booking.Capped:      "failure.too_many",
}

// goOn takes the guest to where a step left things. The checkout page says the rest.
func (v *visit) goOn(page site.Checkout, result booking.Result) error {
	switch key, refused := checkoutRefusals[result.Outcome]; {
	case refused:
		return v.refuseCheckout(page, key)
	case result.Outcome == booking.Done:
		return v.Redirect(v.c, v.Path("stays", result.Reservation.Code), v.T("checkout.booked"))
	case result.Outcome == booking.Reoffered:
		return v.Redirect(v.c, v.Desk.CheckoutPath(v.Operator.ID, result.Offer.ID)+"?renewed=1", "")
	default:
		return v.Redirect(v.c, page.Action, "")
	}
}
