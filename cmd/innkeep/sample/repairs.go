package sample

import (
	"cmp"
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/issues"
	"innkeep/issues/alerts"
	"innkeep/issues/visits"
	"innkeep/stays"
)

// A repair is an issue of the sample, with what has been done about it.
type repair struct {
	home, text string
	language   i18n.Language
	hoursAgo   int
	byGuest    bool
	assignee   string // an address
	triage     issues.Triage
	note       string
	visit      bool
}

var repairs = []repair{
	{home: "tulip-studio", text: "The washing machine stops halfway through", hoursAgo: 30 * 24, assignee: "sanne@lantern.example",
		triage: issues.Triage{Status: issues.Resolved, Cost: 8500}, note: "The drain pump was blocked by a coin."},
	{home: "orange-tree-patio", text: "A slat of the double bed is broken", hoursAgo: 9 * 24, assignee: Staff, triage: issues.Triage{Status: issues.Resolved, Cost: 2400}},
	{home: "casa-buganvilla", text: "The pool pump is very noisy", hoursAgo: 75, triage: issues.Triage{Status: issues.InProgress, Contractor: "Piscinas del Sur"},
		note: "They have ordered a new bearing."},
	{home: "triana-riverside", text: "The bedroom blind is stuck halfway", hoursAgo: 29},
	{home: "arno-terrace", text: "The kitchen tap drips all night", hoursAgo: 18, byGuest: true, assignee: "giulia@lantern.example", visit: true},
	{home: "giralda-rooftop", text: "The terrace light has blown", hoursAgo: 7, assignee: Staff, visit: true},
	{home: "windmill-cottage", text: "The oven door does not close properly", hoursAgo: 3, byGuest: true},
	{home: "arno-terrace", text: "Wir haben seit heute Morgen kein warmes Wasser", language: "de", byGuest: true},
}

var services = []visits.Service{
	{Name: "Mid-stay clean", Minutes: 120, PriceMinor: 4500},
	{Name: "Fresh towels and linen", Minutes: 30, PriceMinor: 1500},
	{Name: "Airport transfer", Minutes: 90, PriceMinor: 5500},
}

func addServices(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	for _, service := range services {
		service.Currency, service.Offered = "EUR", true
		if err := visits.SaveService(ctx, tx, by, &service); err != nil {
			return err
		}
	}
	return nil
}

func addRota(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	var rota alerts.Rota
	for _, address := range []string{Staff, Manager} {
		user, err := accounts.UserByEmail(ctx, tx, by.Operator, address)
		if err != nil {
			return err
		}
		rota = append(rota, alerts.Duty{User: user.ID, Weekdays: []int64{0, 1, 2, 3, 4, 5, 6}})
	}
	return alerts.SaveRota(ctx, tx, by, rota)
}

func addRepairs(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	for _, r := range repairs {
		if err := r.add(ctx, tx, by); err != nil {
			return err
		}
	}
	return nil
}

func (r repair) add(ctx context.Context, tx *sqlx.Tx, now audit.Stamp) error {
	manager, err := accounts.UserByEmail(ctx, tx, now.Operator, Manager)
	if err != nil {
		return err
	}
	by := audit.Stamp{Operator: now.Operator, Actor: manager.Actor(), At: now.At.Add(-time.Duration(r.hoursAgo) * time.Hour)}
	issue, err := r.file(ctx, tx, by)
	if err != nil {
		return err
	}
	by.At = by.At.Add(40 * time.Minute)
	if r.assignee != "" {
		user, err := accounts.UserByEmail(ctx, tx, by.Operator, r.assignee)
		if err != nil {
			return err
		}
		r.triage.AssigneeID = user.ID
	}
	if r.note != "" {
		if err := issues.AddNote(ctx, tx, by, issue.Ref, r.note); err != nil {
			return err
		}
	}
	_, err = issues.Amend(ctx, tx, by, issue.Ref, issue.Version, func(t *issues.Triage) {
		t.AssigneeID, t.Contractor, t.Cost, t.Status = r.triage.AssigneeID, r.triage.Contractor, r.triage.Cost, cmp.Or(r.triage.Status, t.Status)
	})
	if err != nil || !r.visit {
		return err
	}
	starts, _, err := visits.Slots(ctx, tx, by.Operator, visits.Job{Purpose: visits.Purpose{Issue: issue.ID}}, visits.Wish{}, now.At)
	if err != nil || len(starts) == 0 {
		return err
	}
	_, err = visits.Schedule(ctx, tx, by, issue.Ref, visits.Appointment{User: r.triage.AssigneeID, Start: starts[0], Minutes: 60})
	return err
}

func (r repair) file(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (issues.Issue, error) {
	home, err := stays.PropertyBySlug(ctx, tx, by.Operator, r.home)
	if err != nil {
		return issues.Issue{}, err
	}
	report := issues.Report{PropertyID: home.ID, Text: r.text, Language: cmp.Or(r.language, i18n.English), Sure: true}
	if r.byGuest {
		staying, err := stays.ListReservations(ctx, tx, by.Operator, stays.ReservationFilter{View: stays.ViewInHouse, Property: home.ID}, by.At, 0, 1)
		if err != nil {
			return issues.Issue{}, err
		}
		for _, stay := range staying {
			report.ReservationID, by.Actor = stay.ID, "guest"
		}
	}
	filing, err := issues.File(ctx, tx, by, report)
	return filing.Issue, err
}
