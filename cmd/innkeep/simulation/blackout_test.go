package simulation

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"innkeep/internal/jobs"
)

// remindersDue is when, by the default plan, guests who arrive in three days are reminded.
var remindersDue = time.Date(today.Year, today.Month, today.Day, 9, 0, 0, 0, time.UTC)

// blackout has half of some arriving guests say yes to cancelling. Both instances die with
// those words stored but unanswered, and come back when everybody's reminder is due.
func (w *world) blackout(guests int) {
	operator := w.newOperator("tomillo", guests)
	people := make([]*person, guests)
	var acting sync.WaitGroup
	for n := range people {
		p := w.newPerson(w.t.Context(), -2-n, operator, guests)
		people[n] = p
		_, err := operator.Reserve(p.ctx, n, today.AddDays(3), 2, p.email)
		w.check(err)
		if n%2 == 0 {
			acting.Go(p.askToCancel)
		}
	}
	acting.Wait()

	unlock := w.lockTable("reservations")
	defer unlock()
	for n := 0; n < guests; n += 2 {
		w.check(people[n].err)
		acting.Go(func() { people[n].say("Yes") })
	}
	w.awaitUnanswered(guests / 2)
	for _, instance := range w.instances {
		instance.Kill()
	}
	unlock()
	w.tally.add("fault: both instances killed")
	w.Clock.Advance(remindersDue.Sub(w.Clock.Now()))
	w.check(errors.Join(w.instances[0].Start(w.t.Context()), w.instances[1].Start(w.t.Context())))
	acting.Wait()
	for n := 0; n < guests; n += 2 {
		if p := people[n]; !p.reached("booked", "cancellations by chat") {
			w.t.Errorf("a yes that was stored before the blackout did not cancel: %v %s", p.err, p.turn.Reply)
		}
	}
}

func (p *person) askToCancel() {
	p.open("")
	p.say("I have a booking, my email is " + p.email)
	p.enterCode()
	p.say("Please cancel my booking")
	if p.turn.State.Request.Status != "offered" {
		p.fail(fmt.Errorf("no cancellation was offered: %s", p.turn.Reply))
	}
}

// lockTable holds up every turn that writes to a table.
func (w *world) lockTable(table string) (unlock func()) {
	tx := w.DB.MustBegin()
	tx.MustExec(`LOCK TABLE ` + table + ` IN EXCLUSIVE MODE`)
	return func() { _ = tx.Rollback() }
}

func (w *world) awaitUnanswered(want int) {
	w.t.Helper()
	w.check(await(w.t.Context(), fmt.Sprint(want, " unanswered messages"), func() bool {
		var got int
		return w.DB.Get(&got, `SELECT coalesce(sum(unanswered), 0) FROM conversations`) == nil && got == want
	}))
}

// finishJobs moves the clock past the wait of any reminder that found its guest busy, has one
// instance work off the queue, and leaves both stopped.
func (w *world) finishJobs() {
	ctx, last := w.t.Context(), w.instances[0]
	w.check(errors.Join(last.Stop(), w.instances[1].Stop()))
	w.Clock.Advance(3 * time.Minute)
	w.check(last.Start(ctx))
	w.check(await(ctx, "the queue to empty", func() bool {
		backlog, err := jobs.CountBacklog(ctx, w.DB, w.Clock.Now())
		return err == nil && backlog.Due == 0
	}))
	w.check(last.Stop())
}
