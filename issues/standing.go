package issues

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"cloud.google.com/go/civil"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/issues/fault"
)

// Standing is all that one guest may know of an issue. A conversation keeps the one that it was
// last told, and compares it with the present one to find the news.
type Standing struct {
	ID          int64           `json:"id"`
	Ref         string          `json:"ref"`
	Findings    []fault.Finding `json:"findings,omitempty"`
	Hazard      string          `json:"hazard,omitempty"`
	Words       string          `json:"words,omitempty"` // the start of this guest's own report
	Property    int64           `json:"property,omitempty"`
	Reservation int64           `json:"reservation,omitempty"`
	Status      Status          `json:"status"`
	Urgency     Urgency         `json:"urgency"`
	Assignee    string          `json:"assignee,omitempty"` // a first name
	Contractor  bool            `json:"contractor,omitempty"`
	Visit       time.Time       `json:"visit,omitzero"` // in the home's zone
	Escalations int             `json:"escalations,omitempty"`
	LastUpdate  int64           `json:"last_update,omitempty"` // the id of staff's latest update
}

// Title names the fault in a language. It is empty when there is no safe name, as for an emergency.
func (s Standing) Title(lang i18n.Language) string {
	if len(s.Findings) > 0 {
		return fault.Label(s.Findings, lang)
	}
	return s.Words
}

// Follower is a guest, as far as issues go: the stays they may read, and who they report as.
type Follower struct {
	Reservations []int64
	Actor        string // finds the emergencies that they reported with no stay
}

// Followed returns the standing of a guest's latest 20 issues, newest first.
func Followed(ctx context.Context, db postgres.Handle, operator int64, guest Follower) ([]Standing, error) {
	var rows []struct {
		Issue
		Reservation int64       `db:"follower"`
		Reporter    string      `db:"reporter"`
		Words       string      `db:"words"`
		LastUpdate  int64       `db:"last_update"`
		CheckIn     *civil.Date `db:"check_in"`
		CheckOut    *civil.Date `db:"check_out"`
	}
	err := db.SelectContext(ctx, &rows, `
		SELECT `+columns+`, coalesce(own.reservation_id, 0) AS follower, own.actor AS reporter, own.text AS words,
			(SELECT coalesce(max(id), 0) FROM (`+updatesFor("i.id", "own.reservation_id")+`) updates) AS last_update,
			stay.check_in, stay.check_out
		FROM `+tables+` JOIN (
			SELECT DISTINCT ON (issue_id) * FROM issue_entries
			WHERE operator_id = $1 AND kind = 'report' AND (reservation_id = ANY($2) OR reservation_id IS NULL AND actor = $3)
			ORDER BY issue_id, id) own ON (own.operator_id, own.issue_id) = (i.operator_id, i.id)
		LEFT JOIN reservations stay ON (stay.operator_id, stay.id) = ($1, own.reservation_id)
		ORDER BY own.id DESC LIMIT 20`, operator, pq.Int64Array(guest.Reservations), guest.Actor)
	if err != nil {
		return nil, fmt.Errorf("read a guest's issues: %w", err)
	}
	standings := make([]Standing, len(rows))
	for n, row := range rows {
		s := row.standing()
		s.Reservation, s.LastUpdate = row.Reservation, row.LastUpdate
		if !audit.ByTeam(row.Reporter) && s.Hazard == "" {
			s.Words = excerpt(row.Words)
		}
		// Only those who are in a home that day are told when somebody will call at it.
		if day := civil.DateOf(s.Visit); s.Reservation == 0 || day.Before(*row.CheckIn) || day.After(*row.CheckOut) {
			s.Visit = time.Time{}
		}
		standings[n] = s
	}
	return standings, nil
}

// Followers returns the reservations that have reported an issue.
func Followers(ctx context.Context, db postgres.Handle, operator, issue int64) (reservations []int64, err error) {
	err = db.SelectContext(ctx, &reservations, `
		SELECT DISTINCT reservation_id FROM issue_entries
		WHERE operator_id = $1 AND issue_id = $2 AND kind = 'report' AND reservation_id IS NOT NULL ORDER BY 1`, operator, issue)
	return reservations, err
}

// Touching returns the unresolved issues at a home that somebody with a question should know of.
func Touching(ctx context.Context, db postgres.Handle, operator, property int64, question string, lang i18n.Language) ([]Standing, error) {
	open, err := selectIssues(ctx, db, `i.property_id = $2 AND i.resolved_at IS NULL ORDER BY i.id LIMIT 100`, operator, property)
	if err != nil || len(open) == 0 {
		return nil, err
	}
	topic := fault.TopicOf(question, lang)
	var touching []Standing
	for _, issue := range open {
		// An earlier guest's lost key is nothing to the next one.
		findings := slices.DeleteFunc(issue.Gist.Findings, func(f fault.Finding) bool { return f.Subject == fault.Lockout })
		if topic.Touches(findings) {
			touching = append(touching, Standing{ID: issue.ID, Ref: issue.Ref, Findings: findings, Status: issue.Status})
		}
	}
	return touching, nil
}

func (i Issue) standing() Standing {
	s := Standing{
		ID: i.ID, Ref: i.Ref, Findings: i.Gist.Findings, Hazard: i.Gist.Hazard, Property: i.PropertyID,
		Status: i.Status, Urgency: i.Urgency, Contractor: i.Contractor != "", Escalations: i.Escalations,
	}
	s.Assignee, _, _ = strings.Cut(i.AssigneeName, " ")
	if i.VisitAt != nil && i.Status != Resolved {
		s.Visit = i.VisitAt.In(i.Zone())
	}
	return s
}
