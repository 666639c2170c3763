package guest

import (
	"net/http"

	"github.com/jmoiron/sqlx"

	"innkeep/components/site"
	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/request"
	"innkeep/web"
)

var byForm = request.Evidence{Reading: "booking form"}

// makeOffer turns a trip into an offer, and sends the guest to its checkout link.
func makeOffer(v *visit) error {
	home, err := v.listedHome()
	if err != nil {
		return err
	}
	if !v.trip().Complete() {
		return v.renderHome(http.StatusUnprocessableEntity, true)
	}
	conversation, err := v.converse()
	if err != nil {
		return err
	}
	var offer booking.Offer
	err = v.write(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		if offer, err = booking.Propose(v.ctx, tx, by, v.ask(formHolder(conversation), home, v.trip()), byForm); err != nil {
			return err
		}
		return booking.Deliver(v.ctx, tx, by, &offer, byForm)
	})
	if _, refused := stays.ObstacleIn(err); refused {
		return v.renderHome(web.StatusOf(err), true)
	} else if err != nil {
		return err
	}
	return v.Redirect(v.c, v.Desk.CheckoutPath(v.Operator.ID, offer.ID), "")
}

func (v *visit) ask(holder string, home *stays.Property, trip site.Trip) booking.Ask {
	return booking.Ask{
		Holder: holder, Language: v.Language, Kind: request.Book,
		PropertyID: home.ID, Nights: trip.Nights, Guests: trip.Party(home.MaxGuests),
	}
}
