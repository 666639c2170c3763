package simulation

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"

	"cloud.google.com/go/civil"

	"innkeep/cmd/innkeep/rig"
)

var today = civil.DateOf(rig.Start)

// person follows one script. After the first error its steps do nothing, so scripts need no checks.
type person struct {
	*world
	ctx      context.Context
	dice     *rand.Rand
	operator rig.Operator
	homes    int
	email    string // its domain names the operator
	guest    *rig.Guest
	turn     rig.Turn
	err      error
}

// newPerson returns person n, who has their own luck and their own network.
func (w *world) newPerson(ctx context.Context, n int, operator rig.Operator, homes int) *person {
	operator.Via = network{w, w.dice(2*n + 1)}
	return &person{world: w, ctx: ctx, dice: w.dice(2 * n), operator: operator, homes: homes, email: fmt.Sprintf("guest%d@%s.example", n, operator.Slug)}
}

var scripts = []func(*person){(*person).bookByChat, (*person).workAtTheDesk, (*person).bookByChat, (*person).stayInTheHouse}

// contested returns one of a few overlapping arrival days, so that people compete for nights.
func (p *person) contested() civil.Date { return today.AddDays(30 + p.dice.IntN(6)) }

func (p *person) bookByChat() {
	p.open("")
	p.say(rig.Wish(p.contested()))
	if p.turn.Options() == 0 {
		return
	}
	p.say("The first one, please")
	if !p.agree("accepted") {
		return
	}
	p.say("My name is Noor Haddad and my email is " + p.email)
	p.enterCode()
	if !p.reached("booked", "bookings by chat") {
		return
	}
	p.tally.keep(&p.tally.bookings, p.turn.State.Focus)
	switch p.dice.IntN(3) {
	case 0:
		p.say("Please cancel my booking")
		p.agree("booked")
		p.reached("booked", "cancellations by chat")
	case 1:
		p.say(fmt.Sprintf("Could we change our dates to 3 to %d April?", 5+p.dice.IntN(3)))
		p.agree("booked")
		p.reached("booked", "changes by chat")
	}
}

// workAtTheDesk books contested nights over the API, and resolves an issue.
func (p *person) workAtTheDesk() {
	p.reserve(p.contested(), 3)
	var list struct {
		Items []struct{ Ref, Status string }
	}
	p.call(http.MethodGet, "/issues", nil, &list)
	if pick := p.dice.Int(); len(list.Items) > 0 && list.Items[pick%len(list.Items)].Status == "open" {
		p.call(http.MethodPatch, "/issues/"+list.Items[pick%len(list.Items)].Ref, []byte(`{"status": "resolved"}`), nil)
		p.tally.add("issues resolved")
	}
}

// stayInTheHouse reports a fault, and competes for the first free time of the staff.
func (p *person) stayInTheHouse() {
	code := p.reserve(today.AddDays(-1), 6)
	if code == "" {
		return
	}
	link, err := p.operator.StayLink(p.ctx, code)
	p.fail(err)
	p.open(link)
	p.say("The dishwasher is broken, it will not drain")
	if len(p.turn.Actions) > 0 && p.turn.Actions[0].Outcome == "proposed" {
		p.say("Yes")
	}
	p.say("Can someone come and fix it tomorrow morning?")
	p.say("The first one")
	p.agree("booked")
	p.reached("booked", "visits booked")
}

// reserve returns the code of a new reservation, or "" if the nights were taken.
func (p *person) reserve(checkIn civil.Date, nights int) string {
	code, err := p.operator.Reserve(p.ctx, p.dice.IntN(p.homes), checkIn, nights, p.email)
	if statusOf(err) == http.StatusConflict {
		p.tally.add("bookings by staff refused as taken")
		return ""
	}
	p.fail(err)
	if err == nil {
		p.tally.add("bookings by staff")
		p.tally.keep(&p.tally.bookings, code)
	}
	return code
}

func (p *person) open(stayToken string) {
	if p.err == nil {
		p.guest, p.err = p.operator.NewGuest(p.ctx, stayToken)
	}
}

func (p *person) say(text string) {
	p.turn = (rig.Turn{})
	if p.err != nil {
		return
	}
	if p.turn, p.err = p.guest.Say(p.ctx, text); p.err == nil {
		p.tally.add("messages acknowledged")
		p.tally.keep(&p.tally.messages, fmt.Sprintf("%s/%d", p.guest.ID, p.guest.Sent))
	}
}

// agree says yes to an offer, and to the one that replaces it if another guest was quicker.
func (p *person) agree(status string) bool {
	if p.turn.State.Request.Status != "offered" {
		p.turn = rig.Turn{}
	}
	for tries := 0; tries < 3 && p.turn.State.Request.Status == "offered"; tries++ {
		p.say("Yes")
	}
	return p.turn.State.Request.Status == status
}

func (p *person) enterCode() {
	if p.err == nil {
		code, err := p.mailedCode(p.ctx, p.email)
		p.fail(err)
		p.say(code)
	}
}

// reached counts an event if the latest request has a status.
func (p *person) reached(status, event string) bool {
	if p.turn.State.Request.Status != status {
		return false
	}
	p.tally.add(event)
	return true
}

func (p *person) call(method, path string, body, answer any) {
	if p.err == nil {
		p.err = p.operator.Call(p.ctx, method, path, body, answer)
	}
}

func (p *person) fail(err error) { p.err = cmp.Or(p.err, err) }
