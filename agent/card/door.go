package card

import (
	"context"

	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/stays"
)

// DoorCode stands for a reservation's own door code.
type DoorCode struct {
	Reservation int64  `json:"reservation"`
	Code        string `json:"-"` // empty unless the viewer may have it now
}

// Reveal implements [Guarded].
func (d DoorCode) Reveal(_ context.Context, _ postgres.Handle, v Viewer) (Card, error) {
	for _, s := range v.Stays {
		if s.ID == d.Reservation && s.MayRead && s.Access(v.Portfolio.Home(s.PropertyID), v.Now) == stays.AccessOpen {
			d.Code = s.DoorCode
		}
	}
	return d, nil
}

// Text implements [Card].
func (d DoorCode) Text(p i18n.Printer) string {
	if d.Code == "" {
		return p.T("door.hidden")
	}
	return p.T("door.code") + ": " + d.Code
}
