package visits

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/live"
	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/issues/roster"
	"innkeep/stays"
)

// Appointment is staff's choice of who mends an issue, and when. It may lie outside working hours.
type Appointment struct {
	User    int64 // 0 for the issue's contractor
	Start   time.Time
	Minutes int
	// Replaces is the start, in Unix seconds, of the visit that the chooser saw the issue have; 0 if they saw none.
	Replaces int64
}

// Schedule gives an issue a visit, in place of the one that it has to come.
func Schedule(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref string, a Appointment) (Visit, error) {
	if err := issues.Lock(ctx, tx, by.Operator); err != nil {
		return Visit{}, err
	}
	issue, err := issues.ByRef(ctx, tx, by.Operator, ref)
	if err != nil {
		return Visit{}, err
	}
	team, err := roster.Load(ctx, tx, by.Operator, by.At)
	if err != nil {
		return Visit{}, err
	}
	switch _, onTeam := team.Person(a.User); {
	case issue.Status == issues.Resolved || issue.PropertyID == 0:
		return Visit{}, problem.Conflict("only an unresolved issue at a known home can have a visit")
	case !onTeam && (a.User != 0 || issue.Contractor == ""):
		return Visit{}, problem.Invalid("choose who makes the visit")
	case a.Minutes < shortestVisit || a.Minutes > longestVisit:
		return Visit{}, problem.Invalid("a visit takes from %d to %d minutes", shortestVisit, longestVisit)
	case !a.Start.After(by.At):
		return Visit{}, problem.Invalid("that time has already passed at the home")
	}
	v, coming, err := comingFor(ctx, tx, by, issue.ID)
	if err != nil {
		return Visit{}, err
	}
	if coming && v.Start.Unix() != a.Replaces {
		return Visit{}, problem.Conflict("a visit has just been set for %s; save again to replace it", v.when())
	}
	v.Issue, v.PropertyID, v.UserID = issue.ID, issue.PropertyID, a.User
	v.Start, v.End = a.Start, a.Start.Add(time.Duration(a.Minutes)*time.Minute)
	return save(ctx, tx, by, v)
}

// comingFor returns the visit that an issue has to come.
func comingFor(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, issue int64) (Visit, bool, error) {
	visits, err := ForIssue(ctx, tx, by.Operator, issue, by.At)
	v, coming := Next(visits, by.At)
	return v, coming, err
}

// Next returns the first of some visits that has not begun.
func Next(visits []Visit, now time.Time) (Visit, bool) {
	for _, v := range visits {
		if v.Start.After(now) {
			return v, true
		}
	}
	return Visit{}, false
}

// save books a visit, or moves the one with its ID.
func save(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, v Visit) (Visit, error) {
	var err error
	what := "moved the visit to"
	if v.ID == 0 {
		what = "booked a visit for"
		err = tx.GetContext(ctx, &v.ID, `
			INSERT INTO visits (operator_id, property_id, reservation_id, issue_id, service_id, user_id, starts_at, ends_at, price)
			VALUES ($1, $2, nullif($3::bigint, 0), nullif($4::bigint, 0), nullif($5::bigint, 0), nullif($6::bigint, 0), $7, $8, $9) RETURNING id`,
			by.Operator, v.PropertyID, v.ReservationID, v.Issue, v.Service, v.UserID, v.Start, v.End, v.PriceMinor)
	} else if err = releaseVisitor(ctx, tx, by, v); err == nil {
		_, err = tx.ExecContext(ctx, `
			UPDATE visits SET user_id = nullif($3::bigint, 0), starts_at = $4, ends_at = $5, version = version + 1
			WHERE operator_id = $1 AND id = $2`, by.Operator, v.ID, v.UserID, v.Start, v.End)
	}
	if postgres.Violates(err, "one_visit_at_a_time") {
		return v, problem.Conflict("that person already has a visit at that time")
	} else if err != nil {
		return v, fmt.Errorf("save a visit: %w", err)
	}
	if v, err = ByID(ctx, tx, by.Operator, v.ID); err != nil {
		return v, err
	}
	if err := charge(ctx, tx, by, v, v.Price(), "booked"); err != nil {
		return v, err
	}
	if err := planReminder(ctx, tx, by, v); err != nil {
		return v, err
	}
	return v, announce(ctx, tx, by, v, what)
}

// Cancel frees a visit's slot, and takes its price off the stay's balance.
func Cancel(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) (Visit, error) {
	if err := issues.Lock(ctx, tx, by.Operator); err != nil {
		return Visit{}, err
	}
	v, err := ByID(ctx, tx, by.Operator, id)
	if err != nil || v.Cancelled {
		return v, err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE visits SET cancelled = true, version = version + 1 WHERE operator_id = $1 AND id = $2`, by.Operator, id); err != nil {
		return v, fmt.Errorf("cancel a visit: %w", err)
	}
	v.Cancelled, v.Version = true, v.Version+1
	if err := charge(ctx, tx, by, v, v.Price().Times(-1), "cancelled"); err != nil {
		return v, err
	}
	return v, announce(ctx, tx, by, v, "cancelled the visit of")
}

// FollowStay cancels the services that a changed or cancelled stay will not be there for.
func FollowStay(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, stay stays.Reservation) error {
	coming, err := Coming(ctx, tx, by.Operator, []int64{stay.ID}, by.At)
	if err != nil {
		return err
	}
	for _, v := range coming {
		if v.Service == 0 || v.During(stay) {
			continue
		}
		if _, err := Cancel(ctx, tx, by, v.ID); err != nil {
			return err
		}
	}
	return nil
}

// charge puts an amount on the stay's balance, once for each visit and event.
func charge(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, v Visit, amount money.Amount, event string) error {
	if amount.Minor == 0 {
		return nil
	}
	_, err := stays.AddCharge(ctx, tx, by, v.ReservationID, amount, v.Title, fmt.Sprintf("visit:%d:%s", v.ID, event))
	return err
}

// announce logs what was done, and tells the visitor and the open pages.
func announce(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, v Visit, what string) error {
	what += " " + v.when()
	if err := TellVisitor(ctx, tx, by, v); err != nil {
		return err
	}
	if v.Issue != 0 {
		visitor := v.UserID
		if v.Cancelled {
			visitor = 0
		}
		return issues.NoteVisit(ctx, tx, by, v.Issue, visitor, what)
	}
	if err := audit.Record(ctx, tx, by, "visit.changed", "reservation:"+v.ReservationCode, what+": "+v.Title); err != nil {
		return err
	}
	if err := planNews(ctx, tx, by, v); err != nil {
		return err
	}
	return live.Publish(ctx, tx, issues.Topic(by.Operator))
}
