package staff

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/reservations"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/web"
)

func (h handlers) mountReservationChanges() {
	h.Staff.POST("/reservations/:code/stay", h.changeStay)
	h.Staff.POST("/reservations/:code/guest", h.amend(correctGuest, "The guest's details are saved."))
	h.Staff.POST("/reservations/:code/cancel", h.amend(cancelStay, "The reservation is cancelled, and its nights are free."))
	h.Staff.POST("/reservations/:code/ledger", h.amend(recordSum, "Recorded."))
	h.Staff.POST("/reservations/:code/door-code", h.amend(setDoorCode, "The door code is saved."))
	h.Staff.POST("/reservations/:code/clear", h.amend(clearStay, "The guest will be shown the way in without paying first."))
	h.Staff.POST("/reservations/:code/links/revoke", h.amend(revokeLinks, "Every link to this stay has ended."))
	h.Staff.POST("/reservations/:code/links", h.makeStayLink)
}

type amendment func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, form *web.Fields) (stays.Reservation, error)

// amend serves one of the forms on a reservation's page.
func (h handlers) amend(apply amendment, done string) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, err := h.Reservation(c)
		if err != nil {
			return err
		}
		return h.saveAmendment(c, r, apply, done)
	}
}

func (h handlers) saveAmendment(c echo.Context, r stays.Reservation, apply amendment, done string) error {
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		_, err := apply(ctx, tx, by, r, web.ReadFields(c))
		return err
	})
	if err != nil {
		return web.Refuse(c, err, h.showReservation)
	}
	return h.Redirect(c, reservations.PathOf(r.Code), done)
}

func (h handlers) changeStay(c echo.Context) error {
	r, err := h.Reservation(c)
	if err != nil {
		return err
	}
	caveat := h.refreshFeeds(c, r.Source, r.PropertyID)
	if r, err = h.Reservation(c); err != nil { // It may have changed during the download.
		return err
	}
	return h.saveAmendment(c, r, moveStay, "The stay is changed."+caveat)
}

// refreshFeeds brings in the channels' bookings before staff give a direct stay its nights.
// If a calendar could not be read, it returns a sentence to add to the notice.
func (h handlers) refreshFeeds(c echo.Context, source stays.Source, home int64) (caveat string) {
	if source != stays.Direct {
		return ""
	}
	if stale := h.Desk.Refresh(c.Request().Context(), web.Operator(c).ID, home); stale {
		return " A channel's calendar could not be read, so check there that these nights are free."
	}
	return ""
}

func moveStay(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, form *web.Fields) (stays.Reservation, error) {
	nights, guests := form.Nights(), form.Int("guests")
	if err := form.Err(); err != nil {
		return r, err
	}
	if nights == r.Nights && guests == r.Guests {
		return r, problem.Invalid("these are the dates and the party that the stay already has")
	}
	var agreed *stays.Quote
	if form.Checked("keep_price") {
		agreed = r.Quote
	}
	return stays.Move(ctx, tx, by, r.ID, nights, guests, agreed)
}

func correctGuest(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, form *web.Fields) (stays.Reservation, error) {
	return stays.SetGuest(ctx, tx, by, r.ID, readGuest(form))
}

func cancelStay(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, form *web.Fields) (stays.Reservation, error) {
	fee := form.Amount("fee", r.Currency)
	if err := form.Err(); err != nil {
		return r, err
	}
	return stays.Cancel(ctx, tx, by, r.ID, fee)
}

func recordSum(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, form *web.Fields) (stays.Reservation, error) {
	kind, amount := form.Text("kind"), form.Amount("amount", r.Currency)
	if err := form.Err(); err != nil {
		return r, err
	}
	if amount.Minor <= 0 {
		return r, problem.Invalid("amount: must be more than zero")
	}
	// The same form sent twice is one entry. Sent again with another sum, it is a new one.
	note, reference := form.Text("note"), fmt.Sprintf("form:%s:%s:%s:%d", r.Code, form.Text("nonce"), kind, amount.Minor)
	switch kind {
	case "payment":
		return stays.RecordPayment(ctx, tx, by, r.ID, amount, note, reference)
	case "refund":
		return stays.RecordPayment(ctx, tx, by, r.ID, amount.Times(-1), note, reference)
	case "charge":
		return stays.AddCharge(ctx, tx, by, r.ID, amount, note, reference)
	case "discount":
		return stays.AddCharge(ctx, tx, by, r.ID, amount.Times(-1), note, reference)
	default:
		return r, problem.Invalid("choose a payment, a refund, a charge or a discount")
	}
}

func setDoorCode(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, form *web.Fields) (stays.Reservation, error) {
	return stays.SetDoorCode(ctx, tx, by, r.ID, form.Text("door_code"))
}

func clearStay(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, _ *web.Fields) (stays.Reservation, error) {
	return stays.Clear(ctx, tx, by, r.ID)
}

func revokeLinks(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, _ *web.Fields) (stays.Reservation, error) {
	return r, access.RevokeLinks(ctx, tx, by, r)
}

// makeStayLink answers with the page itself: only the link's hash is kept, so no later page could show it.
func (h handlers) makeStayLink(c echo.Context) error {
	address, _, err := h.NewStayLink(c)
	if err != nil {
		return err
	}
	return h.showReservationWith(c, address)
}
