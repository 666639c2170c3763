package alerts

import (
	"context"
	"fmt"
	"slices"
	"time"

	"cloud.google.com/go/civil"
	"github.com/lib/pq"

	"innkeep/internal/clock"
	"innkeep/internal/postgres"
	"innkeep/issues/roster"
)

// An audience is everyone who can be told about one home.
type audience struct {
	Operator string        `db:"name"`
	Office   string        `db:"email"` // written to when the operator has no people
	Timezone string        `db:"timezone"`
	Webhooks pq.Int64Array `db:"webhooks"`

	zone *time.Location
	team roster.Team // everyone
	home roster.Team // those who cover the home, or everyone if nobody does
}

// audienceOf loads the audience of a home. With no home, hours are read in the first one's zone.
func audienceOf(ctx context.Context, db postgres.Handle, operator, property int64, now time.Time) (a audience, err error) {
	err = db.GetContext(ctx, &a, `
		SELECT name, email, ARRAY(SELECT id FROM alert_webhooks WHERE operator_id = $1) AS webhooks,
			coalesce((SELECT timezone FROM properties WHERE operator_id = $1 AND $2::bigint IN (0, id) ORDER BY id LIMIT 1), 'UTC') AS timezone
		FROM operators WHERE id = $1`, operator, property)
	if err != nil {
		return a, fmt.Errorf("find whom to alert: %w", err)
	}
	if a.zone, err = clock.Zone(a.Timezone); err != nil {
		return a, err
	}
	if a.team, err = roster.Load(ctx, db, operator, now); err != nil {
		return a, err
	}
	if a.home = a.team.Covering(property); len(a.home) == 0 {
		a.home = a.team
	}
	return a, nil
}

// Expect says whether anyone can be alerted about a home, and when a person is next at work.
func Expect(ctx context.Context, db postgres.Handle, operator, property int64, now time.Time) (Receipt, error) {
	a, err := audienceOf(ctx, db, operator, property, now)
	if err != nil {
		return Receipt{}, err
	}
	receipt := Receipt{Reached: len(a.team) > 0 || a.Office != "" || len(a.Webhooks) > 0}
	if next := a.home.NextAtWork(now, a.zone); next.Equal(now) {
		receipt.AtWork = true
	} else {
		receipt.Back = next
	}
	return receipt, nil
}

// next returns whom to tell now: the first on call who has not been told. When there is no such
// person it returns everyone who covers the home. People on time off are the last resort.
func (a audience) next(rota Rota, told []int64, now time.Time) (people roster.Team, everyone bool) {
	local := now.In(a.zone)
	present := func(p roster.Person) bool { return !p.Away(civil.DateOf(local)) }
	for _, duty := range rota {
		person, covers := a.home.Person(duty.User)
		if covers && present(person) && duty.holds(local) && !slices.Contains(told, person.ID) {
			return roster.Team{person}, false
		}
	}
	if people = a.home.Where(present); len(people) > 0 {
		return people, true
	}
	if people = a.team.Where(present); len(people) > 0 {
		return people, true
	}
	return a.team, true
}
