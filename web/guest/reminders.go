package guest

import (
	"github.com/jmoiron/sqlx"

	"innkeep/agent/notify"
	"innkeep/components/site"
	"innkeep/internal/audit"
	"innkeep/web"
)

func (v *visit) subscription() (notify.Subscription, error) {
	subscription, err := notify.FindSubscription(v.Codes, v.c.Param("token"))
	if err != nil {
		return subscription, err
	}
	return subscription, v.enterByID(subscription.Operator)
}

func showReminders(v *visit) error {
	subscription, err := v.subscription()
	if err != nil {
		return err
	}
	stopped, err := subscription.Ended(v.ctx, v.DB)
	if err != nil {
		return err
	}
	return web.Render(v.c, site.RemindersPage(v.Frame, v.c.Request().URL.Path, stopped))
}

// setReminders also takes a mail program's one-click request (RFC 8058), which must not be redirected.
func setReminders(v *visit) error {
	subscription, err := v.subscription()
	if err != nil {
		return err
	}
	wanted := web.ReadFields(v.c).Checked("resume")
	if err := v.write(func(tx *sqlx.Tx, by audit.Stamp) error { return subscription.Set(v.ctx, tx, by, wanted) }); err != nil {
		return err
	}
	return showReminders(v)
}
