// Package manager serves the set-up of a business under /manage, to managers.
package manager

import "innkeep/web"

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	h := handlers{s}
	h.mountStart()
	h.mountHomes()
	h.mountHome()
	h.mountRates()
	h.mountPhotos()
	h.mountTeam()
	h.mountSettings()
	h.mountMessages()
	h.mountWidget()
	h.mountAssistant()
	h.mountTokens()
	h.mountAudit()
	h.mountImports()
	h.mountPayments()
	h.mountRota()
	h.mountHours()
	h.mountWebhooks()
	h.mountServices()
}
