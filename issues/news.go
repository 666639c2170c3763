package issues

import (
	"context"

	"innkeep/internal/postgres"
)

// News is an issue's standing, with what differs from what a guest was last told.
type News struct {
	Standing
	NewStatus   bool     `json:"new_status,omitempty"`
	NewAssignee bool     `json:"new_assignee,omitempty"`
	NewVisit    bool     `json:"new_visit,omitempty"` // booked, moved or, with no Visit, cancelled
	Updates     []string `json:"updates,omitempty"`   // staff's words, oldest first
}

// Any reports whether anything has changed.
func (n News) Any() bool { return n.NewStatus || n.NewAssignee || n.NewVisit || len(n.Updates) > 0 }

// NewsSince compares an issue's standing with an earlier one.
func NewsSince(ctx context.Context, db postgres.Handle, operator int64, told, now Standing) (news News, err error) {
	news = News{Standing: now, NewStatus: told.Status != now.Status}
	if now.Status != Resolved {
		news.NewAssignee = told.Assignee != now.Assignee || told.Contractor != now.Contractor
		news.NewVisit = !told.Visit.Equal(now.Visit)
	}
	if now.LastUpdate > told.LastUpdate {
		// What staff wrote before this stay's report was meant for another guest.
		err = db.SelectContext(ctx, &news.Updates, `
			SELECT text FROM issue_entries WHERE operator_id = $1 AND issue_id = $2 AND kind = 'update' AND id > $3 AND id <= $4
				AND id > (SELECT min(id) FROM issue_entries WHERE operator_id = $1 AND issue_id = $2 AND kind = 'report' AND reservation_id = $5)
			ORDER BY id`, operator, now.ID, told.LastUpdate, now.LastUpdate, now.Reservation)
	}
	return news, err
}
