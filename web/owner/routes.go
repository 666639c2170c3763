// Package owner serves the pages under /owner, to owners and managers. Each
// query is narrowed to the homes that the user may see.
package owner

import "innkeep/web"

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	h := handlers{s}
	h.mountManuals()
	h.mountQuestions()
	h.mountIssues()
}
