// Package demo serves what only the demo has: the tour, the switcher between
// parts, and the mailbox. It signs anybody in as anybody, so nothing but the
// demo command may mount it.
package demo

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"innkeep/agent/memory"
	"innkeep/components"
	"innkeep/components/tour"
	"innkeep/internal/accounts"
	"innkeep/internal/mail"
	"innkeep/web"
)

// Stage is what the demo shows.
type Stage struct {
	Operator accounts.Operator
	Cast     map[tour.Part]string // the email address of every part but the visitor
	Mailbox  *mail.Mailbox        // nil when mail really leaves
}

type handlers struct {
	*web.Server
	Stage
}

// Mount adds the demo's routes, its banner and its hints to a server that has not started.
func Mount(s *web.Server, stage Stage) {
	h := handlers{s, stage}
	s.Banner, s.GuestHints = tour.Banner(stage.Mailbox != nil), h.hint
	s.Public.GET("/", h.front)
	s.Public.GET(tour.Path, h.showTour)
	s.Public.GET(tour.WidgetPath, h.showWidget)
	s.Public.POST(tour.Part(":part").Path(), h.play)
	if stage.Mailbox != nil {
		s.Public.GET(tour.MailPath, h.showMailbox)
		s.Public.GET(tour.CodePath, h.showLatestCode)
	}
}

// front takes the place of the usual one, so that a newcomer starts on the tour.
func (h handlers) front(c echo.Context) error {
	if user, err := h.SignedIn(c); err == nil {
		return h.Redirect(c, components.Home(user.Role), "")
	}
	return h.Redirect(c, tour.Path, "")
}

func (h handlers) showTour(c echo.Context) error {
	return web.Render(c, tour.Page(h.Operator.Name, h.Mailbox != nil))
}

func (h handlers) showWidget(c echo.Context) error {
	return web.Render(c, tour.Widget(c.Scheme()+"://"+c.Request().Host+h.Operator.SitePath()+"/widget.js"))
}

func (h handlers) hint(asks memory.QuestionKind, inChat bool) templ.Component {
	switch {
	case h.Mailbox == nil:
		return templ.NopComponent // Nobody could read the code.
	case asks == memory.AskCode:
		return tour.CodeHint()
	case asks == memory.AskIdentity:
		return tour.WhoHint([]tour.SampleGuest{
			{Label: "Hannah, in the house", Email: h.Cast[tour.InHouse]},
			{Label: "Daniel, with two stays", Email: h.Cast[tour.TwoStays]},
		}, inChat)
	default:
		return templ.NopComponent
	}
}
