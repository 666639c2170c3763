// Package guest serves an operator's site: its homes, checkout, a guest's own
// stays, the chat, and the widget that puts the chat on other sites.
//
// Guests have no accounts. A browser holds the token of one conversation with
// each operator, and whatever a guest proves is granted to that conversation.
package guest

import (
	"time"

	"innkeep/internal/picture"
	"innkeep/internal/ratelimit"
	"innkeep/web"
)

var (
	offers = ratelimit.Rule{Name: "offers by form", Max: 60, Per: time.Hour}
	proofs = ratelimit.Rule{Name: "guests' proofs", Max: 40, Per: 15 * time.Minute}
)

// largestPhoto leaves room above the limit on photos, so that the words sent with one that is too large still arrive.
const largestPhoto = 2 * picture.MaxBytes

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	h, r := handlers{s}, s.Public
	s.GuestFailure = explain
	r.GET("/o/:operator", h.onSite(showFront))
	r.GET("/o/:operator/", h.onSite(showFront))
	r.RouteNotFound("/o/:operator/*", h.onSite(showNothing))
	r.GET("/o/:operator/theme.css", h.onSite(serveTheme))
	r.GET("/o/:operator/photos/:id/:size", h.onSite(servePhoto))
	r.GET("/o/:operator/homes/:home", h.onSite(showHome))
	r.GET("/o/:operator/homes/:home/figures/:key", h.onSite(serveFigure))
	r.POST("/o/:operator/homes/:home/offers", h.onSite(limited(offers, makeOffer)))

	r.GET("/checkout/:token", h.serve(showCheckout))
	r.POST("/checkout/:token", h.serve(limited(proofs, acceptOffer)))
	r.POST("/checkout/:token/code", h.serve(limited(proofs, completeBooking)))
	r.POST("/checkout/:token/pay", h.serve(limited(offers, payBooking)))
	r.POST("/o/:operator/stays/:code/pay", h.onSite(limited(offers, withStay(payBalance))))

	r.GET("/reminders/:token", h.serve(showReminders))
	r.POST("/reminders/:token", h.serve(setReminders))

	r.GET("/s/:token", h.serve(limited(proofs, openStayLink)))
	r.GET("/a/:token", h.serve(showArrival))
	r.POST("/a/:token", h.serve(limited(proofs, arrive)))
	r.GET("/o/:operator/stays", h.onSite(findStays))
	r.POST("/o/:operator/stays", h.onSite(limited(proofs, proveEmail)))
	r.GET("/o/:operator/stays/:code", h.onSite(withStay(showStay)))
	r.GET("/o/:operator/stays/:code/guide", h.onSite(withStay(showGuide)))
	r.GET("/o/:operator/stays/:code/problem", h.onSite(withStay(showProblemForm)))
	s.AllowBody(r.POST("/o/:operator/stays/:code/problem", h.onSite(withStay(reportProblem))), web.PhotoFormBytes)
	r.POST("/o/:operator/forget", h.onSite(forget))

	r.GET("/o/:operator/chat", h.onSite(showChat))
	s.AllowBody(r.POST("/o/:operator/chat", h.onSite(sendMessage)), largestPhoto)
	r.GET("/o/:operator/chat/events/:ticket", h.onSite(streamChat))
	r.GET("/o/:operator/chat/photos/:id", h.onSite(serveSentPhoto))

	r.GET("/o/:operator/widget.js", h.onSite(serveLoader))
	r.GET("/o/:operator/widget", h.onSite(inWidget(showChat)))
	s.AllowBody(r.POST("/o/:operator/widget", h.onSite(inWidget(sendMessage))), largestPhoto)
	r.POST("/o/:operator/widget/forget", h.onSite(inWidget(forget)))
}
