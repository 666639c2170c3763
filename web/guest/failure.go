package guest

import (
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/components/site"
	"innkeep/internal/i18n"
	"innkeep/internal/problem"
	"innkeep/web"
)

// visitKey holds a request's visit, once its handler has been reached.
const visitKey = "guest.visit"

// paths are how the addresses of guests' pages begin.
var paths = []string{"/o/", "/checkout/", "/reminders/", "/s/", "/a/"}

// failures are the problems that a guest can meet through no trick of their own.
var failures = map[problem.Kind]string{
	problem.KindNotFound:    "failure.not_found",
	problem.KindConflict:    "failure.conflict",
	problem.KindTooMany:     "failure.too_many",
	problem.KindTooLarge:    "failure.too_large",
	problem.KindUnavailable: "failure.busy",
	problem.KindInternal:    "failure.internal",
}

// explain words a problem on a guest's page in their language, also one that arose before the page's handler.
func explain(c echo.Context, kind problem.Kind) templ.Component {
	key, known := failures[kind]
	if !known || !slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(c.Request().URL.Path, path) }) {
		return nil
	}
	v, reached := c.Get(visitKey).(*visit)
	if !reached {
		v = &visit{c: c}
		v.Printer = site.Catalogue.In(v.chooseLanguage(i18n.English))
	}
	switch {
	case web.IsHTMX(c):
		return components.Toast(v.T(key))
	case v.Operator.ID == 0:
		return site.Astray(v.Printer, v.T(key))
	default:
		return site.Message(v.Frame, v.T("failure.title"), v.T(key))
	}
}

// showNothing refuses an unknown address on an operator's site, whose frame then leads the guest on.
func showNothing(*visit) error { return problem.NotFound("there is nothing at this address") }
