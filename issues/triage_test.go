package issues_test

import (
	"slices"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/issues/issuestest"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

func followed(t *testing.T, inn *staystest.Inn, stay stays.Reservation) []issues.Standing {
	t.Helper()
	standings, err := issues.Followed(t.Context(), inn.DB, inn.Operator.ID, issues.Follower{Reservations: []int64{stay.ID}})
	if err != nil {
		t.Fatal(err)
	}
	return standings
}

func TestTwoPeopleDoNotOverwriteEachOther(t *testing.T) {
	inn, _, stay := occupied(t)
	seen := issuestest.Report(inn, stay, "The oven is broken").Issue
	rui := issuestest.Hire(inn, "Rui Costa")
	issuestest.Amend(inn, seen.Ref, func(t *issues.Triage) { t.AssigneeID = rui.ID })
	err := inn.Try(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := issues.Amend(t.Context(), tx, by, seen.Ref, seen.Version, func(t *issues.Triage) { t.AssigneeID, t.Contractor = 0, "Acme" })
		return err
	})
	if now := issuestest.Reread(inn, seen.Ref); problem.KindOf(err) != problem.KindConflict || now.Handler() != "Rui Costa" || now.Status != issues.Assigned {
		t.Errorf("%v; the issue is %s with %q", err, now.Status, now.Handler())
	}
}

func TestTakingAnIssueOnEndsItsAlertAndItsWait(t *testing.T) {
	inn, _, stay := occupied(t)
	ref := issuestest.Report(inn, stay, "The heating is broken").Issue.Ref
	inn.Clock.Advance(61 * time.Minute)
	overdue := func() int {
		late, err := issues.List(t.Context(), inn.DB, inn.Operator.ID, issues.Filter{OverdueAt: inn.Clock.Now()}, 0, 10)
		if err != nil {
			t.Fatal(err)
		}
		return len(late)
	}
	if overdue() != 1 || len(pressing(t, inn)) != 1 {
		t.Fatal("an urgent issue should be overdue and alerting after an hour")
	}
	issuestest.Amend(inn, ref, func(t *issues.Triage) { t.Contractor = "Acme Boilers" })
	if overdue() != 0 || len(pressing(t, inn)) != 0 {
		t.Error("it is still overdue or alerting once assigned")
	}
}

func TestAGuestSeesNoOtherGuestsWordsAndNoNotes(t *testing.T) {
	inn, home, first := occupied(t)
	second := inn.Reserve(home, staystest.Nights("2027-06-13", "2027-06-15"))
	ref := issuestest.Report(inn, first, "My son Tom blocked the toilet").Issue.Ref
	issuestest.Report(inn, second, "The toilet is clogged")
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return issues.SendUpdate(t.Context(), tx, by, ref, "Tell Tom not to worry")
	})
	inn.Clock.Advance(6 * 24 * time.Hour)
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return issues.AddNote(t.Context(), tx, by, ref, "Charge the deposit")
	})
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return issues.SendUpdate(t.Context(), tx, by, ref, "A plumber is coming")
	})

	now := followed(t, inn, second)[0]
	news, err := issues.NewsSince(t.Context(), inn.DB, inn.Operator.ID, issues.Standing{}, now)
	if err != nil || news.Words != "The toilet is clogged" || !slices.Equal(news.Updates, []string{"A plumber is coming"}) {
		t.Errorf("%+v, %v", news, err)
	}
	if again, err := issues.NewsSince(t.Context(), inn.DB, inn.Operator.ID, now, now); err != nil || again.Any() {
		t.Errorf("the same news twice: %+v, %v", again, err)
	}
}

func TestMergingMovesGuestsUrgencyAndBlockedNights(t *testing.T) {
	inn, _, stay := occupied(t)
	kept := issuestest.Report(inn, stay, "The oven is broken").Issue
	duplicate := issuestest.Report(inn, stay, "We have no power").Issue
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return issues.BlockNights(t.Context(), tx, by, duplicate.Ref, staystest.Nights("2027-06-13", "2027-06-15"))
	})
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return issues.Merge(t.Context(), tx, by, duplicate.Ref, kept.Ref)
	})

	if got := followed(t, inn, stay); len(got) != 1 || got[0].Ref != kept.Ref || got[0].Urgency != issues.Urgent {
		t.Errorf("the guest follows %+v", got)
	}
	if blocks, err := issues.Blocks(t.Context(), inn.DB, inn.Operator.ID, kept, inn.Clock.Now()); err != nil || len(blocks) != 1 {
		t.Errorf("blocks: %v, %v", blocks, err)
	}
	if got := issuestest.Report(inn, stay, "The electricity is out"); got.Issue.Ref != kept.Ref {
		t.Errorf("a later report went to %s", got.Issue.Ref)
	}
}

func TestAQuestionTouchesOnlyUnresolvedIssuesOnItsSubject(t *testing.T) {
	inn, home, stay := occupied(t)
	wifi := issuestest.Report(inn, stay, "The wifi is down").Issue
	count := func(question string) int {
		touching, err := issues.Touching(t.Context(), inn.DB, inn.Operator.ID, home.ID, question, "en")
		if err != nil {
			t.Fatal(err)
		}
		return len(touching)
	}
	if count("What is the wifi password?") != 1 || count("Where do we park?") != 0 {
		t.Error("the wrong questions touch the issue")
	}
	if issuestest.Resolve(inn, wifi.Ref); count("What is the wifi password?") != 0 {
		t.Error("a resolved issue is mentioned")
	}
}
