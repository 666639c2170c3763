package guest

import (
	"net/http"
	"slices"

	"github.com/jmoiron/sqlx"

	"innkeep/components/site"
	"innkeep/internal/audit"
	"innkeep/internal/mail"
	"innkeep/internal/passcode"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/web"
)

// findStays opens the guest's present or next stay, or else asks who they are.
func findStays(v *visit) error { return v.openNextStay("") }

// openNextStay shows the form for an address, with the words ifNone, to a browser that may read no stay.
func (v *visit) openNextStay(ifNone string) error {
	all, err := v.readableStays()
	if err != nil {
		return err
	}
	if len(all) == 0 {
		return web.Render(v.c, site.AskEmail(v.Frame, "", ifNone))
	}
	portfolio, err := v.portfolio()
	if err != nil {
		return err
	}
	next := slices.IndexFunc(all, func(s access.Stay) bool {
		return s.Access(portfolio.Home(s.PropertyID), v.Clock.Now()) != stays.AccessEnded
	})
	if next < 0 {
		next = len(all) - 1
	}
	return v.Redirect(v.c, v.Path("stays", all[next].Code), "")
}

var codeRefusals = map[passcode.Verdict]string{passcode.Wrong: "code.wrong", passcode.Locked: "code.locked", passcode.Expired: "code.expired"}

// proveEmail mails a code to an address, or tries the code if the form has one.
func proveEmail(v *visit) error {
	typed := v.c.FormValue("email")
	address, err := mail.ParseAddress(typed)
	if err != nil {
		return web.RenderStatus(v.c, http.StatusUnprocessableEntity, site.AskEmail(v.Frame, typed, v.T("check.email")))
	}
	conversation, err := v.converse()
	if err != nil {
		return err
	}
	code := v.typedCode()
	var verdict passcode.Verdict
	err = v.write(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		if code == "" {
			return access.SendCode(v.ctx, tx, by, v.Codes, conversation.Holder(), address, v.Language)
		}
		verdict, err = access.VerifyCode(v.ctx, tx, by, v.Codes, conversation.Holder(), address, code)
		return err
	})
	switch {
	case err != nil:
		return err
	case code == "":
		return web.Render(v.c, site.AskCode(v.Frame, address, ""))
	case verdict == passcode.Right:
		return v.openNextStay(v.T("find.none"))
	default:
		return web.RenderStatus(v.c, http.StatusUnprocessableEntity, site.AskCode(v.Frame, address, v.T(codeRefusals[verdict])))
	}
}
