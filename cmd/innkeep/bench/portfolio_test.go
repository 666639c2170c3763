package bench

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/cmd/innkeep/rig"
)

const (
	staysPerHome = 10
	stayEvery    = 16 // days
)

var today = civil.DateOf(rig.Start)

func TestMain(m *testing.M) { rig.Main(m) }

// portfolio is one operator on an instance and a database of its own.
type portfolio struct {
	*rig.Rig
	rig.Operator
	instance *rig.Instance
	b        *testing.B
	homes    int
	searches atomic.Int64
}

// newPortfolio returns homes, a hundred to a city, with nothing booked.
func newPortfolio(b *testing.B, homes int, settings ...string) *portfolio {
	b.Helper()
	p := &portfolio{Rig: rig.New(b), b: b, homes: homes}
	p.instance = p.Serve(settings...)
	var err error
	p.Operator, err = rig.NewOperator(b.Context(), p.instance, "azahar")
	check(b, err)
	check(b, p.AddHomes(b.Context(), homes))
	return p
}

// bookedPortfolio returns homes that are each a quarter full for the coming five months.
func bookedPortfolio(b *testing.B, homes int, settings ...string) *portfolio {
	b.Helper()
	p := newPortfolio(b, homes, settings...)
	p.importStays(0, staysPerHome)
	return p
}

// importStays imports, as Airbnb exports them, each home's stays numbered from first up to end.
// Stay 0 is in the coming weeks, and those below it are past.
func (p *portfolio) importStays(first, end int) time.Duration {
	export := bytes.NewBufferString("Confirmation code,Status,Guest name,# of adults,Start date,End date,# of nights,Listing\n")
	for home := range p.homes {
		for stay := first; stay < end; stay++ {
			checkIn := today.AddDays(home%stayEvery + stay*stayEvery)
			fmt.Fprintf(export, "HM%04d%04d,Confirmed,Noor Haddad,2,%s,%s,4,%s\n", home, 1000+stay, checkIn, checkIn.AddDays(4), p.HomeName(home))
		}
	}
	return timed(func() {
		check(p.b, p.Call(p.b.Context(), http.MethodPost, "/imports/reservations", export.Bytes(), nil))
	})
}

func (p *portfolio) guest() *rig.Guest {
	guest, err := p.NewGuest(p.b.Context(), "")
	check(p.b, err)
	return guest
}

// search has a guest ask for dates that differ from the last ones, and insists on three options.
func (p *portfolio) search(ctx context.Context, guest *rig.Guest) error {
	turn, err := guest.Say(ctx, rig.Wish(today.AddDays(7+int(p.searches.Add(1))%139)))
	if err == nil && turn.Options() != 3 {
		return fmt.Errorf("a search showed %d options: %s", turn.Options(), turn.Reply)
	}
	return err
}

func (p *portfolio) nextTurn(guest *rig.Guest) measure {
	return func() time.Duration { return timed(func() { check(p.b, p.search(p.b.Context(), guest)) }) }
}

func (p *portfolio) firstTurn() time.Duration { return p.nextTurn(p.guest())() }

func (p *portfolio) metric(name string) float64 {
	value, err := p.instance.Metric(p.b.Context(), name)
	check(p.b, err)
	return value
}
