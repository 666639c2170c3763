// Package manager serves the set-up of a business under /manage, to managers.
package manager

import "innkeep/web"

type handlers struct {
	*web.Server
}

// Mount adds this package's routes to the server.
func Mount(s *web.Server) {
	for _, mount := range []func(handlers){
		handlers.mountStart,
		handlers.mountHomes,
		handlers.mountHome,
		handlers.mountRates,
		handlers.mountPhotos,
		handlers.mountTeam,
		handlers.mountSettings,
		handlers.mountMessages,
		handlers.mountWidget,
		handlers.mountAssistant,
		handlers.mountTokens,
		handlers.mountAudit,
		handlers.mountImports,
		handlers.mountPayments,
		handlers.mountRota,
		handlers.mountHours,
		handlers.mountWebhooks,
		handlers.mountServices,
	} {
		mount(handlers{s})
	}
}
