// Package api serves the JSON API under /api/v1. It calls the same functions as
// the pages do, and openapi.yaml describes every route.
package api

import "innkeep/web"

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	h := handlers{s}
	h.mountDescription()
	h.mountAccounts()
	h.mountConversations()
	h.mountIssues()
	h.mountProperties()
	h.mountCalendar()
	h.mountQuotes()
	h.mountReservations()
	h.mountLinks()
	h.mountAudit()
	h.mountImports()
	h.mountFeeds()
	h.mountChannels()
	h.mountStripe()
	h.mountManuals()
	h.mountQuestions()
}
