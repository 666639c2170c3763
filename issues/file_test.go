package issues_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/issues/alerts"
	"innkeep/issues/issuestest"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

func occupied(t *testing.T) (*staystest.Inn, *stays.Property, stays.Reservation) {
	t.Helper()
	inn := staystest.New(t)
	home := inn.Home("Casa Azul")
	return inn, home, inn.Reserve(home, issuestest.ThisWeek)
}

func pressing(t *testing.T, inn *staystest.Inn) []alerts.Raised {
	t.Helper()
	raised, err := alerts.Pressing(t.Context(), inn.DB, inn.Operator.ID)
	if err != nil {
		t.Fatal(err)
	}
	return raised
}

func TestEachReportHasItsOutcome(t *testing.T) {
	inn, home, stay := occupied(t)
	next := inn.Reserve(home, staystest.Nights("2027-06-13", "2027-06-15"))
	elsewhere := inn.Reserve(inn.Home("Casa Roja"), issuestest.ThisWeek)
	for _, step := range []struct {
		stay    stays.Reservation
		text    string
		outcome issues.Outcome
		ref     string
	}{
		{stay, "We have no hot water", issues.Created, "ISS-1"},
		{next, "El agua sale helada", issues.Deduplicated, "ISS-1"},
		{elsewhere, "We have no hot water", issues.Created, "ISS-2"},
		{stay, "The oven is broken", issues.Created, "ISS-3"},
		{stay, "About the piano", issues.Proposed, ""},
		{stay, "There is still no hot water", issues.Escalated, "ISS-1"},
	} {
		if got := issuestest.Report(inn, step.stay, step.text); got.Outcome != step.outcome || got.Issue.Ref != step.ref {
			t.Errorf("%q: %s %s, want %s %s", step.text, got.Outcome, got.Issue.Ref, step.outcome, step.ref)
		}
	}
}

func TestAFaultThatIsBackReopensItsIssue(t *testing.T) {
	inn, home, stay := occupied(t)
	ref := issuestest.Report(inn, stay, "The toilet is blocked").Issue.Ref
	issuestest.Resolve(inn, ref)
	back := issuestest.Report(inn, stay, "The loo is clogged")
	if back.Outcome != issues.Escalated || !back.Reopened || back.Issue.Ref != ref || !back.Issue.Awaited() {
		t.Fatalf("got %+v", back)
	}
	if raised := pressing(t, inn); len(raised) != 1 || !strings.Contains(raised[0].Title, ref) {
		t.Errorf("alerts: %+v", raised)
	}
	issuestest.Resolve(inn, ref)
	next := inn.Reserve(home, staystest.Nights("2027-06-13", "2027-06-15"))
	if got := issuestest.Report(inn, next, "The toilet is blocked"); got.Outcome != issues.Created {
		t.Errorf("the next guest's report was %s", got.Outcome)
	}
}

func TestInsistingEscalatesOnceInTenMinutes(t *testing.T) {
	inn, _, stay := occupied(t)
	issuestest.Report(inn, stay, "The wifi is down")
	issuestest.Report(inn, stay, "The wifi is still down")
	if got := issuestest.Report(inn, stay, "The wifi is still down").Issue.Escalations; got != 1 {
		t.Errorf("%d escalations", got)
	}
	inn.Clock.Advance(11 * time.Minute)
	if got := issuestest.Report(inn, stay, "The wifi is still down").Issue.Escalations; got != 2 {
		t.Errorf("%d escalations later", got)
	}
}

func TestAnEmergencyNeedsNoHomeAndJoinsOnlyItsOwnKind(t *testing.T) {
	inn, _, stay := occupied(t)
	hazard := func(kind string) func(*issues.Report) { return func(r *issues.Report) { r.Hazard = kind } }
	issuestest.Report(inn, stay, "The hob is broken")
	gas := issuestest.Report(inn, stay, "Gas is leaking from the hob", hazard("gas"))
	again := issuestest.Report(inn, stay, "It smells of gas", hazard("gas"))
	stranger := issuestest.Report(inn, stays.Reservation{}, "Fire!", hazard("fire"))
	if gas.Issue.Ref != "ISS-2" || again.Issue.Ref != "ISS-2" || stranger.Issue.Ref != "ISS-3" || stranger.Outcome != issues.Escalated {
		t.Errorf("got %s, %s and %s %s", gas.Issue.Ref, again.Issue.Ref, stranger.Issue.Ref, stranger.Outcome)
	}
	if raised := pressing(t, inn); len(raised) != 2 || raised[0].Level != alerts.Emergency {
		t.Errorf("alerts: %+v", raised)
	}
}

func TestAnAlertCarriesNoDoorCode(t *testing.T) {
	inn, _, stay := occupied(t)
	issuestest.Report(inn, stay, "The door code 48 21 does not work")
	if raised := pressing(t, inn); len(raised) != 1 || strings.Contains(raised[0].Title+raised[0].Body, "48") {
		t.Errorf("alerts: %+v", raised)
	}
}

func TestRacingReportsOfOneFaultMakeOneIssue(t *testing.T) {
	inn, home, stay := occupied(t)
	var racers sync.WaitGroup
	for range 6 {
		racers.Go(func() {
			if err := inn.Try(func(tx *sqlx.Tx, by audit.Stamp) error {
				_, err := issues.File(t.Context(), tx, by, issues.Report{PropertyID: home.ID, ReservationID: stay.ID, Text: "No power", Language: "en"})
				return err
			}); err != nil {
				t.Error(err)
			}
		})
	}
	racers.Wait()
	if all, err := issues.List(t.Context(), inn.DB, inn.Operator.ID, issues.Filter{}, 0, 10); err != nil || len(all) != 1 {
		t.Errorf("%d issues, %v", len(all), err)
	}
}

func TestBadReportsAreRefused(t *testing.T) {
	inn, home, _ := occupied(t)
	for name, report := range map[string]issues.Report{
		"blank":    {PropertyID: home.ID, Text: " \n"},
		"too long": {PropertyID: home.ID, Text: strings.Repeat("é", 4001)},
		"no home":  {Text: "The oven is broken"},
		"urgency":  {PropertyID: home.ID, Text: "The oven is broken", Urgency: "now"},
	} {
		err := inn.Try(func(tx *sqlx.Tx, by audit.Stamp) error {
			_, err := issues.File(t.Context(), tx, by, report)
			return err
		})
		if problem.KindOf(err) != problem.KindInvalid {
			t.Errorf("%s: %v", name, err)
		}
	}
}
