// Package routes assembles the whole site from the packages that serve its parts.
package routes

import (
	"innkeep/web"
	"innkeep/web/api"
	"innkeep/web/calendar"
	"innkeep/web/feeds"
	"innkeep/web/guest"
	"innkeep/web/manager"
	"innkeep/web/owner"
	"innkeep/web/reports"
	"innkeep/web/signin"
	"innkeep/web/staff"
)

// New returns a server with every route but the demo's.
func New(app web.App) *web.Server {
	s := web.New(app)
	api.Mount(s)
	guest.Mount(s)
	signin.Mount(s)
	staff.Mount(s)
	calendar.Mount(s)
	feeds.Mount(s)
	reports.Mount(s)
	owner.Mount(s)
	manager.Mount(s)
	return s
}
