package guest

import (
	"net/http"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/components/site"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/web"
)

// openStayLink exchanges a stay link for a grant, so that the token does not stay in the address bar.
func openStayLink(v *visit) error {
	link, err := access.FindLink(v.ctx, v.DB, v.c.Param("token"))
	if err != nil {
		return err
	}
	if err := v.enter(accounts.OperatorByID(v.ctx, v.DB, link.Operator)); err != nil {
		return err
	}
	r, err := stays.ReservationByID(v.ctx, v.DB, link.Operator, link.Reservation)
	if err != nil {
		return err
	}
	home, err := stays.PropertyByID(v.ctx, v.DB, link.Operator, r.PropertyID)
	if err != nil {
		return err
	}
	if home.Today(v.Clock.Now()).After(r.CheckOut) {
		return web.Render(v.c, site.Message(v.Frame, v.T("over.title"), v.T("over.text", "Operator", v.Operator.Name)))
	}
	conversation, err := v.converse()
	if err != nil {
		return err
	}
	err = v.write(func(tx *sqlx.Tx, by audit.Stamp) error {
		return agent.Admit(v.ctx, tx, by, conversation.Ref, link)
	})
	if err != nil {
		return err
	}
	return v.Redirect(v.c, v.Path("stays", r.Code), "")
}

func (v *visit) arrival() (page site.Arrival, err error) {
	door, err := access.FindDoor(v.ctx, v.DB, v.c.Param("token"))
	if err != nil {
		return page, err
	}
	if err := v.enter(accounts.OperatorByID(v.ctx, v.DB, door.Operator)); err != nil {
		return page, err
	}
	page.Action = v.c.Request().URL.Path
	page.Home, page.Cover, err = v.homeWithCover(door.Property)
	return page, err
}

func showArrival(v *visit) error {
	page, err := v.arrival()
	if err != nil {
		return err
	}
	return web.Render(v.c, site.ArrivalPage(v.Frame, page))
}

// arrive gives a channel's guest a stay link for their confirmation code and one more detail.
func arrive(v *visit) error {
	page, err := v.arrival()
	if err != nil {
		return err
	}
	page.Code, page.Proof = v.c.FormValue("code"), v.c.FormValue("proof")
	var secret string
	var verdict passcode.Verdict
	err = v.write(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		secret, verdict, err = access.Arrive(v.ctx, tx, by, page.Home.ID, page.Code, page.Proof)
		return err
	})
	switch {
	case err != nil:
		return err
	case verdict == passcode.Right:
		return v.Redirect(v.c, access.LinkPath(secret), "")
	case verdict == passcode.Locked:
		page.Problem = v.T("arrival.locked")
	default:
		page.Problem = v.T("arrival.wrong")
	}
	return web.RenderStatus(v.c, http.StatusUnprocessableEntity, site.ArrivalPage(v.Frame, page))
}
