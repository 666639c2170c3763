package visits

import (
	"cmp"
	"slices"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/clock"
	"innkeep/issues/roster"
)

const (
	slotStep     = 30 // minutes
	slotsOffered = 3
	slotSpacing  = 2 * time.Hour // between offered slots, so that they are a real choice
)

// Wish is when a guest would like a visit. The zero Wish is as soon as possible.
type Wish struct {
	Day   civil.Date      `json:"day,omitzero"`
	Timed bool            `json:"timed,omitempty"`
	From  clock.TimeOfDay `json:"from,omitempty"`  // the earliest start
	Until clock.TimeOfDay `json:"until,omitempty"` // the latest start; equal to From for a clock time
}

// At returns the wish for exactly one instant, given in the home's zone.
func At(start time.Time) Wish {
	at := clock.TimeOfDayOf(start)
	return Wish{Day: civil.DateOf(start), Timed: true, From: at, Until: at}
}

// Exact reports whether the wish names a clock time.
func (w Wish) Exact() bool { return w.Timed && w.From == w.Until }

func (w Wish) met(start time.Time) bool {
	at := clock.TimeOfDayOf(start)
	return (w.Day.IsZero() || w.Day == civil.DateOf(start)) && (!w.Timed || w.From <= at && at <= w.Until)
}

// A diary is all that decides when one job can be done.
type diary struct {
	people roster.Team // those who can do it, the preferred first
	busy   map[int64][]roster.Span
	within roster.Span
	length time.Duration
	zone   *time.Location
}

// prefer puts a person first, if they are among those who can do the job.
func (d *diary) prefer(user int64) {
	if i := slices.IndexFunc(d.people, func(p roster.Person) bool { return p.ID == user }); i > 0 {
		d.people[0], d.people[i] = d.people[i], d.people[0]
	}
}

// whoIsFree returns the first person who can do the job at an instant.
func (d diary) whoIsFree(start time.Time) (roster.Person, bool) {
	job := roster.Span{Start: start, End: start.Add(d.length)}
	if !d.within.Holds(job) {
		return roster.Person{}, false
	}
	for _, person := range d.people {
		working := slices.ContainsFunc(person.Working(civil.DateOf(start.In(d.zone)), d.zone), func(s roster.Span) bool { return s.Holds(job) })
		if working && !slices.ContainsFunc(d.busy[person.ID], job.Overlaps) {
			return person, true
		}
	}
	return roster.Person{}, false
}

// find returns up to three starts, in order, and whether they are what was wished for. If nothing
// is, they are the nearest. A wish for a clock time that is free gets that one start.
func (d diary) find(wish Wish) (starts []time.Time, met bool) {
	free := d.freeStarts(wish)
	if wished := slices.DeleteFunc(slices.Clone(free), func(t time.Time) bool { return !wish.met(t) }); len(wished) > 0 {
		if wish.Exact() {
			return wished[:1], true
		}
		return spread(wished, slotSpacing), true
	}
	target := wish.From.On(cmp.Or(wish.Day, civil.DateOf(d.within.Start.In(d.zone))), d.zone)
	if !wish.Timed {
		target = target.Add(12 * time.Hour)
	}
	slices.SortStableFunc(free, func(a, b time.Time) int { return cmp.Compare(a.Sub(target).Abs(), b.Sub(target).Abs()) })
	return spread(free, time.Hour), false
}

// freeStarts returns every free start on the half hour or at the wished time, in order.
func (d diary) freeStarts(wish Wish) []time.Time {
	var free []time.Time
	for day := civil.DateOf(d.within.Start.In(d.zone)); day.In(d.zone).Before(d.within.End); day = day.AddDays(1) {
		for at := range clock.TimeOfDay(24 * 60) {
			onStep, wished := at%slotStep == 0, wish.Exact() && at == wish.From
			if !onStep && !wished {
				continue
			}
			start := at.On(day, d.zone)
			// The hour that a change of the clocks skips has no slots.
			if _, ok := d.whoIsFree(start); ok && clock.TimeOfDayOf(start) == at {
				free = append(free, start)
			}
		}
	}
	return free
}

// spread returns the first few starts that lie some way apart, in order of time.
func spread(starts []time.Time, apart time.Duration) []time.Time {
	var chosen []time.Time
	for _, start := range starts {
		if len(chosen) < slotsOffered && !slices.ContainsFunc(chosen, func(c time.Time) bool { return c.Sub(start).Abs() < apart }) {
			chosen = append(chosen, start)
		}
	}
	slices.SortFunc(chosen, time.Time.Compare)
	return chosen
}
