// Package api serves the JSON API under /api/v1. It calls the same functions as
// the pages do, and openapi.yaml describes every route.
package api

import "innkeep/web"

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	for _, mount := range []func(handlers){
		handlers.mountDescription,
		handlers.mountAccounts,
		handlers.mountConversations,
		handlers.mountIssues,
		handlers.mountProperties,
		handlers.mountCalendar,
		handlers.mountQuotes,
		handlers.mountReservations,
		handlers.mountLinks,
		handlers.mountAudit,
		handlers.mountImports,
		handlers.mountFeeds,
		handlers.mountChannels,
		handlers.mountStripe,
		handlers.mountManuals,
	} {
		mount(handlers{s})
	}
}
