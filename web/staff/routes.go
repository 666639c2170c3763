// Package staff serves the daily work under /staff, to staff and managers.
package staff

import "innkeep/web"

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	h := handlers{s}
	h.mountReservations()
	h.mountNewReservation()
	h.mountReservationChanges()
	h.mountRequests()
	h.mountToday()
	h.mountIssues()
	h.mountNewIssue()
	h.mountIssueChanges()
	h.mountIssuePhotos()
	h.mountAlerts()
	h.mountInbox()
	h.mountInboxChanges()
}
