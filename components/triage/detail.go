package triage

import (
	"cmp"
	"slices"
	"strings"
	"time"

	ui "innkeep/components"
	"innkeep/internal/audit"
	"innkeep/internal/money"
	"innkeep/issues"
	"innkeep/issues/alerts"
	"innkeep/issues/roster"
	"innkeep/issues/visits"
	"innkeep/knowledge"
	"innkeep/stays"
)

// Detail is one issue with all that is known about it. An owner's has only the fields up to Now.
type Detail struct {
	issues.Issue
	Timeline []issues.Entry
	Photos   []int64
	Now      time.Time

	Home   *stays.Property     // nil if it is not known
	Guests []stays.Reservation // those in the home today
	Notes  []knowledge.Section // what the home's manual tells staff alone
	Alerts []alerts.Raised
	Visits []visits.Visit
	Blocks []stays.Entry
	Others []issues.Issue // those that it could be merged into
	Team   roster.Team
	Slots  []time.Time // the next that are free
}

func (d Detail) action(name string) string { return d.Path() + "/" + name }

func (d Detail) cost() money.Amount { return money.Amount{Minor: d.Cost, Currency: d.Currency} }

// comingVisit returns the start of the visit to come in Unix seconds, or 0.
func (d Detail) comingVisit() int64 {
	if v, coming := visits.Next(d.Visits, d.Now); coming {
		return v.Start.Unix()
	}
	return 0
}

// followed reports whether any guest would get an update.
func (d Detail) followed() bool {
	return slices.ContainsFunc(d.Timeline, func(e issues.Entry) bool { return e.Kind == issues.KindReport && e.ReservationID != 0 })
}

func (d Detail) response() string {
	switch {
	case d.RespondedAt != nil && d.RespondedAt.After(d.RespondBy):
		return ui.Span(d.RespondedAt.Sub(d.RespondBy)) + " after the target"
	case d.RespondedAt != nil:
		return "Within the target"
	default:
		return "Due " + when(d.RespondBy, d.Zone())
	}
}

func (d Detail) visitors() []ui.Option {
	if d.Contractor != "" {
		return teamOptions(d.Team, ui.Option{Label: d.Contractor})
	}
	return teamOptions(d.Team)
}

func (d Detail) mergeOptions() (options []ui.Option) {
	for _, other := range d.Others {
		options = append(options, ui.Option{Value: other.Ref, Label: other.Ref + " " + other.Title})
	}
	return options
}

// suggestedStart is what the form for a visit starts with, at the home.
func (d Detail) suggestedStart() time.Time {
	if len(d.Slots) > 0 {
		return d.Slots[0]
	}
	return d.Now.Add(2 * time.Hour).Truncate(time.Hour).In(d.Zone())
}

func authorOf(e issues.Entry) string {
	kind, _, _ := strings.Cut(e.Actor, ":")
	switch kind {
	case "user":
		return e.Author
	case "token":
		return "The API"
	case audit.System:
		return "Innkeep"
	default:
		return cmp.Or(e.Author, "A guest")
	}
}

// chatOf returns the inbox's page for the conversation that an entry came from, or "".
func chatOf(e issues.Entry) string {
	if number, ok := strings.CutPrefix(e.Actor, "conversation:"); ok {
		return "/staff/inbox/" + number
	}
	return ""
}
