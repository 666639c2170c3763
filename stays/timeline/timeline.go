// Package timeline tells the story of one reservation: what its guest asked for,
// the evidence for each step, and every change and message in the audit log.
package timeline

import (
	"context"
	"slices"
	"time"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/stays"
	"innkeep/stays/request"
)

const mostChanges = 200

// Event is either a step of a request or an entry of the audit log.
type Event struct {
	At    time.Time
	Actor string

	Request request.Kind // empty for an entry
	Step    request.Step

	Entry audit.Entry
}

// Of returns a reservation's events, newest first.
func Of(ctx context.Context, db postgres.Handle, operator int64, r stays.Reservation) ([]Event, error) {
	entries, err := audit.List(ctx, db, operator, r.Subject(), mostChanges)
	if err != nil {
		return nil, err
	}
	steps, err := requestSteps(ctx, db, operator, r.ID)
	if err != nil {
		return nil, err
	}
	events := make([]Event, 0, len(entries)+len(steps))
	for _, entry := range entries {
		events = append(events, Event{At: entry.At, Actor: entry.Actor, Entry: entry})
	}
	// One transaction has one instant. The stable sort keeps a change above the yes that caused it.
	events = append(events, steps...)
	slices.SortStableFunc(events, func(a, b Event) int { return b.At.Compare(a.At) })
	return events, nil
}

func requestSteps(ctx context.Context, db postgres.Handle, operator, reservationID int64) ([]Event, error) {
	requests, err := request.ForReservation(ctx, db, operator, reservationID)
	if err != nil {
		return nil, err
	}
	kinds, ids := map[int64]request.Kind{}, []int64{}
	for _, r := range requests {
		kinds[r.ID], ids = r.Kind, append(ids, r.ID)
	}
	steps, err := request.Steps(ctx, db, operator, ids...)
	var events []Event
	for _, step := range slices.Backward(steps) {
		events = append(events, Event{At: step.At, Actor: step.Actor, Request: kinds[step.RequestID], Step: step})
	}
	return events, err
}
