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
		err = db.SelectContext(ctx, &news.Updates, `SELECT text FROM (`+updatesFor("$2", "$3")+`) updates WHERE id > $4 AND id <= $5 ORDER BY id`,
			operator, now.ID, now.Reservation, told.LastUpdate, now.LastUpdate)
	}
	return news, err
}

// updatesFor returns SQL for the updates on an issue that are meant for a stay: those since its own
// report and, unless it reported first, since it began. Earlier ones were written to another guest.
func updatesFor(issue, reservation string) string {
	return `SELECT e.id, e.text FROM issue_entries e
		JOIN issues about ON (about.operator_id, about.id) = (e.operator_id, e.issue_id)
		JOIN reservations reader ON (reader.operator_id, reader.id) = (e.operator_id, ` + reservation + `)
		JOIN properties home ON (home.operator_id, home.id) = (reader.operator_id, reader.property_id)
		WHERE e.operator_id = $1 AND e.issue_id = ` + issue + ` AND e.kind = 'update'
			AND e.id > (SELECT min(id) FROM issue_entries WHERE operator_id = $1 AND issue_id = e.issue_id AND kind = 'report' AND reservation_id = reader.id)
			AND (about.reservation_id = reader.id OR (e.at AT TIME ZONE home.timezone)::date >= reader.check_in)`
}
