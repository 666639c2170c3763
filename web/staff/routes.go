// Package staff serves the daily work under /staff, to staff and managers.
package staff

import "innkeep/web"

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	for _, mount := range []func(handlers){
		handlers.mountReservations,
		handlers.mountNewReservation,
		handlers.mountReservationChanges,
		handlers.mountRequests,
		handlers.mountToday,
		handlers.mountIssues,
		handlers.mountNewIssue,
		handlers.mountIssueChanges,
		handlers.mountAlerts,
		handlers.mountInbox,
		handlers.mountInboxChanges,
	} {
		mount(handlers{s})
	}
}
