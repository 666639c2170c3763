package channels

import (
	"innkeep/internal/audit"
	"innkeep/stays"
)

// stayRow is the part of a reservation that channels can tell.
// Rows are compared with ==, so replace a pointer only to change its value.
type stayRow struct {
	stays.Nights
	ID          int64        `db:"id"           json:"id"`
	Code        string       `db:"code"         json:"code"`
	PropertyID  int64        `db:"property_id"  json:"property_id"`
	Guests      int          `db:"guests"       json:"guests"`
	GuestName   string       `db:"guest_name"   json:"guest_name"`
	Email       string       `db:"email"        json:"email"`
	Phone       string       `db:"phone"        json:"phone"`
	Source      stays.Source `db:"source"       json:"source"`
	ChannelCode string       `db:"channel_code" json:"channel_code"`
	Status      stays.Status `db:"status"       json:"status"`
	Currency    string       `db:"currency"     json:"currency"`
	Total       *int64       `db:"total"        json:"total"`
}

// stay is a reservation in a diary.
type stay struct {
	stayRow
	Own       bool `db:"own"`        // booked directly in Innkeep: no feed or export changes it
	HasLedger bool `db:"has_ledger"` // money is on record in its currency
	Erased    bool `db:"erased"`     // its guest's details must not come back

	saved stayRow // zero until it is stored
}

func (s *stay) confirmed() bool { return s.Status == stays.Confirmed }

func (s *stay) identity() identity { return identity{s.Nights, s.Source, s.ChannelCode, s.GuestName} }

func (s *stay) label() string {
	if s.Source == stays.Direct {
		return "Direct stay"
	}
	return s.Source.Name() + " stay"
}

// auditEntry describes the change since the stay was loaded.
func (s *stay) auditEntry() audit.Entry {
	entry := audit.Entry{Subject: "reservation:" + s.Code, Detail: s.label() + ", " + s.String()}
	switch {
	case s.saved.ID == 0:
		entry.Action = "reservation.imported"
	case s.saved.Status != s.Status:
		entry.Action = "reservation." + string(s.Status)
	case s.saved.Nights != s.Nights:
		entry.Action, entry.Detail = "reservation.changed", entry.Detail+", was "+s.saved.String()
	default:
		entry.Action = "reservation.updated"
	}
	return entry
}
