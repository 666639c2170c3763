package visits

import (
	"context"
	"slices"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/issues/roster"
	"innkeep/stays"
)

const (
	// RepairTakes is the length of a repair visit, unless staff say otherwise.
	RepairTakes = time.Hour

	notice    = time.Hour // the least that staff get of a guest's booking
	lookAhead = 14 * 24 * time.Hour
)

// Job is a visit that is yet to be given a time.
type Job struct {
	Purpose
	Reservation int64 `json:"reservation,omitempty"` // the stay that it must fall within; staff need none for a repair
	Visit       int64 `json:"visit,omitempty"`       // the visit that it moves or cancels
}

// A plan is a job with all that the records say about it.
type plan struct {
	diary
	home    *stays.Property
	service string // its name
	price   money.Amount
}

// Slots returns up to three times at which a job can start, and whether they are what was wished
// for. There are none when nobody can come, as when a contractor has the issue.
func Slots(ctx context.Context, db postgres.Handle, operator int64, job Job, wish Wish, now time.Time) (starts []time.Time, met bool, err error) {
	p, err := planFor(ctx, db, operator, job, wish.Day, now)
	if err != nil {
		return nil, false, err
	}
	starts, met = p.find(wish)
	return starts, met, nil
}

// planFor reads the diary for two weeks: the first that are possible, or those around a later day.
func planFor(ctx context.Context, db postgres.Handle, operator int64, job Job, around civil.Date, now time.Time) (p plan, err error) {
	team, err := roster.Load(ctx, db, operator, now)
	if err != nil {
		return p, err
	}
	if job.Issue != 0 {
		p, err = repairPlan(ctx, db, operator, job, team)
	} else {
		p, err = servicePlan(ctx, db, operator, job, team)
	}
	if err != nil {
		return p, err
	}
	p.zone, p.people = p.home.Zone(), p.people.Covering(p.home.ID)
	if err := p.bound(ctx, db, operator, job, around, now); err != nil {
		return p, err
	}
	booked, err := Between(ctx, db, operator, p.within.Start, p.within.End)
	if err != nil {
		return p, err
	}
	p.busy = make(map[int64][]roster.Span)
	for _, v := range booked {
		if v.ID != job.Visit {
			p.busy[v.UserID] = append(p.busy[v.UserID], roster.Span{Start: v.Start, End: v.End})
		}
	}
	if job.Visit == 0 {
		return p, nil
	}
	moved, err := ByID(ctx, db, operator, job.Visit)
	if err != nil {
		return p, err
	}
	p.length, p.price = moved.End.Sub(moved.Start), moved.Price()
	p.prefer(moved.UserID)
	return p, nil
}

func repairPlan(ctx context.Context, db postgres.Handle, operator int64, job Job, team roster.Team) (p plan, err error) {
	issue, err := issues.ByID(ctx, db, operator, job.Issue)
	if err != nil {
		return p, err
	}
	if p.home, err = stays.PropertyByID(ctx, db, operator, issue.PropertyID); err != nil {
		return p, err
	}
	p.length, p.price = RepairTakes, p.home.Amount(0)
	if issue.Status != issues.Resolved && issue.Contractor == "" {
		p.people = team.Where(func(person roster.Person) bool { return person.MakesVisits && person.Mends(issue.Category) })
		p.prefer(issue.AssigneeID)
	}
	return p, nil
}

func servicePlan(ctx context.Context, db postgres.Handle, operator int64, job Job, team roster.Team) (p plan, err error) {
	stay, err := stays.ReservationByID(ctx, db, operator, job.Reservation)
	if err != nil {
		return p, err
	}
	if p.home, err = stays.PropertyByID(ctx, db, operator, stay.PropertyID); err != nil {
		return p, err
	}
	services, err := Services(ctx, db, operator)
	if err != nil {
		return p, err
	}
	i := slices.IndexFunc(services, func(s Service) bool { return s.ID == job.Service })
	if i < 0 {
		return p, problem.NotFound("there is no such service")
	}
	s := services[i]
	p.service, p.length, p.price = s.Name, time.Duration(s.Minutes)*time.Minute, money.Amount{Minor: s.PriceMinor, Currency: stay.Currency}
	if job.Visit != 0 || s.soldIn(stay.Currency) {
		p.people = team.Where(func(person roster.Person) bool {
			return slices.Contains(s.Users, person.ID) || len(s.Users) == 0 && person.MakesVisits
		})
	}
	return p, nil
}

// bound sets when the job may be done: with notice, and on the days of its stay.
func (p *plan) bound(ctx context.Context, db postgres.Handle, operator int64, job Job, around civil.Date, now time.Time) error {
	from, until := now.Add(notice), now.AddDate(2, 0, 0)
	if job.Reservation != 0 {
		stay, err := stays.ReservationByID(ctx, db, operator, job.Reservation)
		if err != nil {
			return err
		}
		days := daysOf(stay, p.zone)
		from, until = latest(from, days.Start), days.End
	}
	if day := around.In(p.zone); !around.IsZero() && day.Before(until) {
		from = latest(from, day.Add(-lookAhead/2))
	}
	p.within = roster.Span{Start: from, End: earliest(until, from.Add(lookAhead))}
	return nil
}

// daysOf returns a stay's days, those of arrival and departure included. A cancelled stay has none.
func daysOf(stay stays.Reservation, zone *time.Location) roster.Span {
	if stay.Status == stays.Cancelled {
		return roster.Span{}
	}
	return roster.Span{Start: stay.CheckIn.In(zone), End: stay.CheckOut.AddDays(1).In(zone)}
}

func latest(a, b time.Time) time.Time { return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare) }

func earliest(a, b time.Time) time.Time { return slices.MinFunc([]time.Time{a, b}, time.Time.Compare) }
