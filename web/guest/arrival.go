package guest

import (
	"net/http"

	"github.com/jmoiron/sqlx"

	"innkeep/components/site"
	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/stays/access"
	"innkeep/web"
)

func (v *visit) arrival() (page site.Arrival, err error) {
	door, err := access.FindDoor(v.ctx, v.DB, v.c.Param("token"))
	if err != nil {
		return page, err
	}
	if err := v.enterByID(door.Operator); err != nil {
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
