// Package reports serves the dashboard, month-end statements, exports and the care of guests' data.
package reports

import "innkeep/web"

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	h := handlers{s}
	h.Manage.GET("/dashboard", h.showDashboard)
	h.Owner.GET("/statements", h.showStatement)
	h.Owner.GET("/statements.csv", h.downloadStatement)

	h.Manage.GET("/data", h.showData)
	h.Manage.GET("/data/reservations.csv", h.exportReservations)
	h.Manage.GET("/data/issues.csv", h.exportIssues)
	h.Manage.POST("/data/retention", h.setRetention)
	h.Manage.POST("/data/guest", h.showGuest)
	h.Manage.POST("/data/guest/export", h.exportGuest)
	h.Manage.POST("/data/guest/erase", h.eraseGuest)
}
