package guest

import (
	"net/http"
	"strings"

	"innkeep/components/site"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/request"
	"innkeep/web"
)

// checkout revalidates the offer of the link in the path, and enters its operator's site.
func (v *visit) checkout() (page site.Checkout, err error) {
	page.Now = v.Clock.Now()
	if page.Review, err = v.Desk.Review(v.ctx, v.DB, v.c.Param("token"), page.Now); err != nil {
		return page, err
	}
	offer := page.Offer
	if offer.Kind != request.Book {
		return page, problem.NotFound("this checkout link is not valid")
	}
	if err := v.enterByID(page.Operator); err != nil {
		return page, err
	}
	page.Action = v.Desk.CheckoutPath(page.Operator, offer.ID)
	if page.Home, page.Cover, err = v.homeWithCover(offer.PropertyID); err != nil {
		return page, err
	}
	heldUntil, err := stays.HeldUntil(v.ctx, v.DB, page.Operator, offer.ID, page.Now)
	if err != nil {
		return page, err
	}
	page.HeldFor = heldUntil.Sub(page.Now)
	if page.PaysOnline, err = v.Desk.PaysOnline(v.ctx, v.DB, page.Operator); err != nil {
		return page, err
	}

	// The link can be passed on, so only the browser that asked for the offer is told who it is for.
	conversation, _, err := v.conversation()
	if err != nil {
		return page, err
	}
	page.SentTo = masked(offer.Email)
	if offer.Holder == formHolder(conversation) || offer.Holder == conversation.Holder() {
		page.SentTo, page.Guest = offer.Email, stays.Guest{Name: offer.GuestName, Email: offer.Email, Phone: offer.Phone}
	}
	return page, nil
}

// masked leaves enough of an address for its owner to know it.
func masked(address string) string {
	name, domain, found := strings.Cut(address, "@")
	if !found || name == "" {
		return ""
	}
	return string([]rune(name)[0]) + "•••@" + domain
}

func showCheckout(v *visit) error {
	page, err := v.checkout()
	if err != nil {
		return err
	}
	page.Returned = v.returnedFromPaying()
	if page.Returned && page.Offer.Status == request.Booked {
		return v.showPaidStay(page.Offer)
	}
	if page.Returned && page.Offer.AwaitsPayment() {
		v.awaitWebhook()
	}
	if v.c.QueryParam("renewed") != "" && page.Acceptable {
		page.Problem = v.T("checkout.renewed")
	}
	return web.Render(v.c, site.CheckoutPage(v.Frame, page))
}

func (v *visit) refuseCheckout(page site.Checkout, key string) error {
	page.Problem = v.T(key)
	return web.RenderStatus(v.c, http.StatusUnprocessableEntity, site.CheckoutPage(v.Frame, page))
}
