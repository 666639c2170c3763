package bench

import (
	_ "embed"
	"math"
	"net/http"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/postgres"
	"innkeep/web"
)

// BenchmarkPages opens the staff's pages at 1,000 homes, 100,000 reservations, 20,000 issues and
// 10,000 conversations, and holds each to the queries that it runs at a hundredth of that.
func BenchmarkPages(b *testing.B) {
	large, small := busyOffice(b, 1000), busyOffice(b, 10)
	for _, page := range []struct{ name, path string }{
		{"board", "/staff/issues"}, {"inbox", "/staff/inbox"}, {"calendar", "/staff/calendar"},
	} {
		b.Run(page.name, func(b *testing.B) {
			large.b, small.b = b, b
			reportAtMost(b, "ms", repeated(15, large.view(page.path))().Seconds()*1e3, 250)
			reportAtMost(b, "queries", large.queries(page.path), small.queries(page.path))
		})
	}
}

//go:embed testdata/multiply.sql
var multiply string

// office is a portfolio with a manager signed in.
type office struct {
	*portfolio
	session *http.Cookie
}

// busyOffice gives each home 100 stays, 20 issues of which one is unresolved, and 10 conversations
// of which one waits for a person. The first issue and handoff come by chat, and the rest are copies.
func busyOffice(b *testing.B, homes int) office {
	ctx, p := b.Context(), newPortfolio(b, homes)
	code, err := p.Reserve(ctx, 5, today.AddDays(-2), 3, "noor@azahar.example")
	check(b, err)
	p.importStays(-80, -30)
	p.importStays(-30, 20)
	link, err := p.StayLink(ctx, code)
	check(b, err)
	guest, err := p.NewGuest(ctx, link)
	check(b, err)
	for _, text := range []string{"The dishwasher is broken, please send someone", "I want to talk to a person"} {
		_, err = guest.Say(ctx, text)
		check(b, err)
	}
	p.DB.MustExecContext(ctx, multiply)
	var issues int
	check(b, p.DB.GetContext(ctx, &issues, `SELECT count(*) FROM issues`))
	if issues < 20*homes {
		b.Fatalf("there are %d issues at %d homes", issues, homes)
	}
	return office{p, signIn(p)}
}

func signIn(p *portfolio) *http.Cookie {
	const email = "manager@azahar.example"
	ctx, session := p.b.Context(), &http.Cookie{Name: web.SessionCookie}
	check(p.b, p.Hire(ctx, email, "manager"))
	operator, err := accounts.OperatorBySlug(ctx, p.DB, p.Slug)
	check(p.b, err)
	manager, err := accounts.UserByEmail(ctx, p.DB, operator.ID, email)
	check(p.b, err)
	check(p.b, postgres.InTx(ctx, p.DB, func(tx *sqlx.Tx) (err error) {
		session.Value, err = accounts.StartSession(ctx, tx, p.Clock.Now(), manager)
		return err
	}))
	return session
}

func (o office) view(path string) measure {
	return func() time.Duration {
		return timed(func() {
			_, err := o.instance.Page(o.b.Context(), path, o.session)
			check(o.b, err)
		})
	}
}

// queries takes the least of several counts, because the job queue's polls are counted too.
func (o office) queries(path string) float64 {
	const statements = "innkeep_database_statements_total"
	fewest, scrape := math.Inf(1), math.Inf(1)
	for range 40 {
		before, between := o.metric(statements), o.metric(statements)
		o.view(path)()
		fewest, scrape = min(fewest, o.metric(statements)-between), min(scrape, between-before)
	}
	return fewest - scrape
}
