package visits_test

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/issues/issuestest"
	"innkeep/issues/visits"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/request"
	"innkeep/stays/staystest"
)

var friday = time.Date(2027, 6, 11, 11, 0, 0, 0, time.UTC)

type guest struct {
	*staystest.Inn
	stay   stays.Reservation
	holder string
}

func arrive(inn *staystest.Inn, home string) guest {
	g := guest{Inn: inn, holder: "conversation:" + home}
	g.stay = inn.Reserve(inn.Home(home), issuestest.ThisWeek)
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return access.GrantEmail(inn.T.Context(), tx, by, g.holder, g.stay.Email)
	})
	return g
}

func (g guest) repair() visits.Job {
	return visits.Job{Purpose: visits.Purpose{Issue: issuestest.Report(g.Inn, g.stay, "The oven is broken").Issue.ID}}
}

func (g guest) offered(ask visits.Ask) (offer visits.Offer) {
	ask.Holder, ask.Reservation = g.holder, g.stay.ID
	g.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		if offer, err = visits.Propose(g.T.Context(), tx, by, ask, request.Evidence{}); err != nil {
			return err
		}
		return request.Advance(g.T.Context(), tx, by, &offer.Request, request.Offered, request.Evidence{}.Because("shown"))
	})
	return offer
}

func (g guest) accept(offer visits.Offer) (result visits.Result) {
	if err := g.Try(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		by.Actor = g.holder
		result, err = visits.Accept(g.T.Context(), tx, by, offer.ID, request.Evidence{Proof: "yes"})
		return err
	}); err != nil {
		g.T.Error(err)
	}
	return result
}

func TestOfTwoGuestsRacingForASlotOneWins(t *testing.T) {
	inn := staystest.New(t)
	issuestest.Hire(inn, "Rui Costa")
	outcomes := make([]visits.Outcome, 2)
	var accepts []func()
	for i, home := range []string{"Casa Azul", "Casa Roja"} {
		g := arrive(inn, home)
		offer := g.offered(visits.Ask{Job: g.repair(), Start: friday})
		accepts = append(accepts, func() { outcomes[i] = g.accept(offer).Outcome })
	}
	var racers sync.WaitGroup
	for _, accept := range accepts {
		racers.Go(accept)
	}
	racers.Wait()
	if slices.Sort(outcomes); !slices.Equal(outcomes, []visits.Outcome{visits.Done, visits.Taken}) {
		t.Errorf("got %v", outcomes)
	}
}

func TestTheDatabaseForbidsTwoVisitsAtOnce(t *testing.T) {
	inn := staystest.New(t)
	rui, g := issuestest.Hire(inn, "Rui Costa"), arrive(inn, "Casa Azul")
	schedule := func(fault string, start time.Time) error {
		ref := issuestest.Report(inn, g.stay, fault).Issue.Ref
		return inn.Try(func(tx *sqlx.Tx, by audit.Stamp) error {
			_, err := visits.Schedule(t.Context(), tx, by, ref, visits.Appointment{User: rui.ID, Start: start, Minutes: 60})
			return err
		})
	}
	if err := schedule("The oven is broken", friday); err != nil {
		t.Fatal(err)
	}
	if err := schedule("The TV is broken", friday.Add(59*time.Minute)); problem.KindOf(err) != problem.KindConflict {
		t.Errorf("an overlap gave %v", err)
	}
	if err := schedule("The TV is broken", friday.Add(time.Hour)); err != nil {
		t.Errorf("the next hour gave %v", err)
	}
}

func TestAVisitMovesOverItsOwnSlotAndResolvingFreesTheSlot(t *testing.T) {
	inn := staystest.New(t)
	issuestest.Hire(inn, "Rui Costa")
	g := arrive(inn, "Casa Azul")
	job := g.repair()
	booked := g.accept(g.offered(visits.Ask{Job: job, Start: friday})).Visit
	if issue := issuestest.Reread(inn, booked.IssueRef); issue.Status != issues.Assigned || issue.Handler() != "Rui Costa" {
		t.Errorf("the issue is %s with %q", issue.Status, issue.Handler())
	}
	job.Visit = booked.ID
	if moved := g.accept(g.offered(visits.Ask{Job: job, Start: friday.Add(30 * time.Minute)})).Visit; moved.ID != booked.ID {
		t.Fatalf("moving over its own slot gave %+v", moved)
	}
	issuestest.Resolve(inn, booked.IssueRef)
	if live, err := visits.Live(t.Context(), inn.DB, inn.Operator.ID, inn.Clock.Now(), 0, 10); err != nil || len(live) != 0 {
		t.Errorf("%v, %v", live, err)
	}
}

func TestAServiceIsChargedAtThePriceAgreedAndRefundedWhenCancelled(t *testing.T) {
	inn := staystest.New(t)
	issuestest.Hire(inn, "Rui Costa")
	g := arrive(inn, "Casa Azul")
	clean := visits.Service{Name: "Mid-stay clean", Minutes: 120, PriceMinor: 4000, Currency: "EUR", Offered: true}
	save := func() {
		inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return visits.SaveService(t.Context(), tx, by, &clean) })
	}
	save()
	job := visits.Job{Purpose: visits.Purpose{Service: clean.ID}}
	offer := g.offered(visits.Ask{Job: job, Start: friday})
	clean.PriceMinor = 4500
	save()
	again := g.accept(offer)
	if again.Outcome != visits.Reoffered || again.Offer.Terms.Price.Minor != 4500 || inn.Reread(g.stay).ExtrasMinor != 0 {
		t.Fatalf("a changed price gave %+v", again)
	}
	job.Visit = g.accept(g.offered(visits.Ask{Job: job, Start: friday})).Visit.ID
	g.accept(g.offered(visits.Ask{Job: job, Start: friday.Add(time.Hour)}))
	if extras := inn.Reread(g.stay).ExtrasMinor; extras != 4500 {
		t.Errorf("charged %d once booked and moved", extras)
	}
	g.accept(g.offered(visits.Ask{Job: job, Cancel: true}))
	if extras := inn.Reread(g.stay).ExtrasMinor; extras != 0 {
		t.Errorf("charged %d once cancelled", extras)
	}
}
