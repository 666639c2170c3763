package memory

import (
	"slices"
	"time"

	"innkeep/issues"
	"innkeep/issues/visits"
)

// issuesKept bounds the state. An issue that is forgotten is still found in the records.
const issuesKept = 10

// Told notes what the guest now knows of an issue, and makes it the one being talked about.
func (s *State) Told(standing issues.Standing) {
	others := slices.DeleteFunc(slices.Clone(s.Issues), func(known issues.Standing) bool { return known.ID == standing.ID })
	s.Issues = append([]issues.Standing{standing}, others[:min(len(others), issuesKept-1)]...)
}

// Knows returns what the guest was last told of an issue. Of one they were never told, they are
// taken to know that it is open.
func (s State) Knows(issue int64) issues.Standing {
	if i := slices.IndexFunc(s.Issues, func(known issues.Standing) bool { return known.ID == issue }); i >= 0 {
		return s.Issues[i]
	}
	return issues.Standing{ID: issue, Status: issues.Open}
}

// AwaitsRepair reports whether the guest knows of an issue that is unresolved.
func (s State) AwaitsRepair() bool {
	return slices.ContainsFunc(s.Issues, func(known issues.Standing) bool { return known.Status != issues.Resolved })
}

// ExpectsVisit reports whether the guest knows of a visit for one of their issues.
func (s State) ExpectsVisit() bool {
	return slices.ContainsFunc(s.Issues, func(known issues.Standing) bool { return !known.Visit.IsZero() })
}

// Arrangement is the visit that a time is being found for.
type Arrangement struct {
	Job    visits.Job  `json:"job"`
	Around time.Time   `json:"around"`          // the time last shown, which "an hour earlier" starts from
	Times  []time.Time `json:"times,omitempty"` // those that the guest was asked to choose among
}
