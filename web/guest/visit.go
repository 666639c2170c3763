package guest

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/site"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/internal/ratelimit"
	"innkeep/stays"
	"innkeep/stays/photos"
	"innkeep/web"
)

// A visit is one request from a guest. Its Frame has an operator once it has entered a site.
type visit struct {
	*web.Server
	site.Frame
	c   echo.Context
	ctx context.Context

	embedded bool   // in the widget, which has no cookies
	newToken string // of a conversation that this request started
}

// A page is a handler of this package.
type page func(*visit) error

// serve runs a page that finds out for itself whose site it is on.
func (h handlers) serve(show page) echo.HandlerFunc {
	return func(c echo.Context) error {
		v := &visit{Server: h.Server, c: c, ctx: c.Request().Context()}
		v.Printer, v.Hints = site.Catalogue.In(v.chooseLanguage(i18n.English)), h.GuestHints
		c.Response().Before(v.keepLanguage)
		c.Set(visitKey, v)
		return show(v)
	}
}

// onSite runs a page under /o/:operator.
func (h handlers) onSite(show page) echo.HandlerFunc {
	return h.serve(func(v *visit) error {
		operator, err := accounts.OperatorBySlug(v.ctx, v.DB, v.c.Param("operator"))
		if err != nil {
			return err
		}
		if err := v.enter(operator); err != nil {
			return err
		}
		return show(v)
	})
}

// enter dresses the visit in an operator's site: its name, its logo and, failing the guest's own, its language.
func (v *visit) enter(operator accounts.Operator) (err error) {
	v.Operator, v.Printer = operator, site.Catalogue.In(v.chooseLanguage(operator.Language))
	v.Logo, err = photos.Logo(v.ctx, v.DB, operator.ID)
	return err
}

// enterByID is enter for a page whose link, not its path, says whose site it is on.
func (v *visit) enterByID(id int64) error {
	operator, err := accounts.OperatorByID(v.ctx, v.DB, id)
	if err != nil {
		return err
	}
	return v.enter(operator)
}

// limited is web.Server.Limit for a page, so that its refusal is shown on the operator's site.
func limited(rule ratelimit.Rule, show page) page {
	return func(v *visit) error {
		if err := v.Count(v.c, rule); err != nil {
			return err
		}
		return show(v)
	}
}

// write runs a change in one transaction, as the guest.
func (v *visit) write(change func(tx *sqlx.Tx, by audit.Stamp) error) error {
	return postgres.InTx(v.ctx, v.DB, func(tx *sqlx.Tx) error {
		return change(tx, v.guestStamp())
	})
}

func (v *visit) portfolio() (*stays.Portfolio, error) {
	return v.Portfolios.Get(v.ctx, v.DB, v.Operator.ID, v.Operator.PortfolioVersion)
}

// homeWithCover returns a home, listed or not, and the id of its first photo or 0.
func (v *visit) homeWithCover(id int64) (*stays.Property, int64, error) {
	home, err := stays.PropertyByID(v.ctx, v.DB, v.Operator.ID, id)
	if err != nil {
		return nil, 0, err
	}
	covers, err := photos.Covers(v.ctx, v.DB, v.Operator.ID, id)
	return home, covers[id], err
}

func (v *visit) guestStamp() audit.Stamp {
	return audit.Stamp{Operator: v.Operator.ID, Actor: "guest", At: v.Clock.Now()}
}
