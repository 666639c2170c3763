// Package issues owns what is wrong at a home, from a guest's report to its resolution.
//
// It promises that one fault is one issue however often it is reported, that somebody is alerted
// to each, and that a guest is shown only a [Standing], which holds no other guest's words and no
// private note.
package issues

import (
	"slices"
	"strings"
	"time"

	"innkeep/internal/clock"
)

// Status is how far an issue has come.
type Status string

// The statuses. An issue may go from any of them to any other.
const (
	Open       Status = "open"
	Assigned   Status = "assigned"
	InProgress Status = "in_progress"
	Resolved   Status = "resolved"
)

// Statuses lists the statuses in the order of work.
var Statuses = []Status{Open, Assigned, InProgress, Resolved}

// Words returns the status as staff read it.
func (s Status) Words() string { return strings.ReplaceAll(string(s), "_", " ") }

// Urgency is how soon somebody must respond.
type Urgency string

// The urgencies.
const (
	Routine   Urgency = "routine"
	Urgent    Urgency = "urgent"
	Emergency Urgency = "emergency"
)

// Urgencies lists the urgencies, mildest first.
var Urgencies = []Urgency{Routine, Urgent, Emergency}

// Target is how long staff have to respond.
func (u Urgency) Target() time.Duration {
	switch u {
	case Emergency:
		return 15 * time.Minute
	case Urgent:
		return time.Hour
	default:
		return 24 * time.Hour
	}
}

func (u Urgency) above(other Urgency) bool {
	return slices.Index(Urgencies, u) > slices.Index(Urgencies, other)
}

// Issue is one fault at one home.
type Issue struct {
	Triage
	ID              int64      `db:"id"`
	Ref             string     `db:"ref"`
	PropertyID      int64      `db:"property_id"` // 0 for an emergency whose reporter named no home
	PropertySlug    string     `db:"property_slug"`
	PropertyName    string     `db:"property_name"`
	OwnerID         int64      `db:"owner_id"`
	Timezone        string     `db:"timezone"`
	Currency        string     `db:"currency"`
	ReservationCode string     `db:"reservation_code"` // of the stay that reported it first, if one did
	AssigneeName    string     `db:"assignee_name"`
	Gist            Gist       `db:"gist"`
	Escalations     int        `db:"escalations"`
	EscalatedAt     *time.Time `db:"escalated_at"`
	ReportedAt      time.Time  `db:"reported_at"`
	RespondBy       time.Time  `db:"respond_by"`
	RespondedAt     *time.Time `db:"responded_at"` // nil again after an escalation
	ResolvedAt      *time.Time `db:"resolved_at"`
	VisitAt         *time.Time `db:"visit_at"`    // the start of its latest visit
	MergedInto      string     `db:"merged_into"` // the ref of the issue that took its place
	Version         int        `db:"version"`     // grows with each change of the triage
}

// Subject names the issue in the audit log, in alerts and as the origin of blocked nights.
func (i Issue) Subject() string { return "issue:" + i.Ref }

// Path is the issue's page for staff.
func (i Issue) Path() string { return "/staff/issues/" + i.Ref }

// Handler returns the name of whoever has the issue, or "".
func (i Issue) Handler() string { return i.AssigneeName + i.Contractor }

// Awaited reports whether the issue still waits for a first response.
func (i Issue) Awaited() bool { return i.Status != Resolved && i.RespondedAt == nil }

// Overdue reports whether the response target has passed with no response.
func (i Issue) Overdue(now time.Time) bool { return i.Awaited() && now.After(i.RespondBy) }

// Zone returns the home's time zone.
func (i Issue) Zone() *time.Location {
	if zone, err := clock.Zone(i.Timezone); err == nil {
		return zone
	}
	return time.UTC
}
