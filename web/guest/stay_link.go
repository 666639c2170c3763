package guest

import (
	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/components/site"
	"innkeep/internal/audit"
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
	if err := v.enterByID(link.Operator); err != nil {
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
