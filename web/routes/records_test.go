package routes_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/agent"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/picture"
	"innkeep/issues"
	"innkeep/issues/issuestest"
	"innkeep/issues/roster"
	"innkeep/knowledge"
	"innkeep/knowledge/knowledgetest"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/imports"
	"innkeep/stays/photos"
	"innkeep/stays/request"
	"innkeep/stays/staystest"
	"innkeep/web/webtest"
)

// private is in the text of every record that others must not see.
const private = "Quillfeather"

// records is an operator with one of everything. Each is the first of its kind in
// the database, so that any route's :id is 1.
type records struct {
	*webtest.Site
	home       *stays.Property
	parameters map[string]string
	digestSQL  string
}

func newRecords(t *testing.T) records {
	r, ctx := records{Site: webtest.New(t)}, t.Context()
	staff, owner := r.Hire(accounts.Staff), r.Hire(accounts.Owner)
	r.home = r.Home(private+" House", func(p *stays.Property) {
		p.Slug, p.OwnerID = "ours", &owner.ID
		p.Seasons = []stays.Season{{FirstNight: staystest.Day("2027-08-01"), LastNight: staystest.Day("2027-08-31"), NightlyRate: 150_00}}
	})
	r.Home(private+" Annexe", func(p *stays.Property) { p.Slug = "annexe" })
	var figure string
	r.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		_, blocked := stays.Block(ctx, tx, by, r.home.ID, staystest.Nights("2027-09-01", "2027-09-03"), "feed:1", private)
		_, drafted := imports.SaveDraft(ctx, tx, by, imports.Draft{Kind: imports.Properties, Name: private, Content: []byte("name\n" + private)})
		figure, err = knowledge.AddPhoto(ctx, tx, by, picture.Picture{Data: []byte(private), ContentType: "image/png"})
		return errors.Join(err, blocked, drafted, photos.Add(ctx, tx, by, r.home.ID, photos.Drawing([]byte("<svg/>")), private), r.awaitApproval(tx, by))
	})
	stay := r.Reserve(r.home, issuestest.ThisWeek, func(b *stays.Booking) { b.Name = "Ida " + private })
	script := r.API()
	for _, slug := range []string{"ours", "annexe"} {
		script.JSON(http.MethodPut, api+"/properties/"+slug+"/manual", "## Parking\n\nBehind "+private+".").Expect(http.StatusOK)
	}
	script.JSON(http.MethodPut, api+"/properties/ours/feeds/main", `{"url": "https://calendar.example/ours.ics"}`).Expect(http.StatusOK)
	script.JSON(http.MethodPut, api+"/properties/ours/published/airbnb", "").Expect(http.StatusOK)
	knowledgetest.PassOn(r.Inn, r.home, "conversation:1", "Who is "+private+"?")
	issue := issuestest.Report(r.Inn, stay, "The shower leaks on "+private).Issue
	r.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		by.Actor = "conversation:1"
		return errors.Join(issues.AddPhotos(ctx, tx, by, issue.Ref, 0, []photos.Image{photos.Drawing([]byte(private))}),
			roster.AddTimeOff(ctx, tx, by, staff.ID, staystest.Day("2027-07-01"), staystest.Day("2027-07-09")))
	})
	var token string
	r.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		_, token, err = agent.Start(ctx, tx, by, agent.Opening{Language: "en"})
		return err
	})
	if _, err := r.Server.Agent.Send(ctx, agent.Incoming{Token: token, Text: "Hello, I am " + private}); err != nil {
		t.Fatal(err)
	}
	r.parameters = map[string]string{
		":id": "1", ":photo": "1", ":off": "1", ":code": stay.Code, ":ref": issue.Ref,
		":first": "2027-08-01", ":name": "main", ":channel": "airbnb", ":key": figure, ":moment": "arrival_day", ":language": "de",
	}
	r.digestSQL = r.digestQuery()
	return r
}

func (r records) awaitApproval(tx *sqlx.Tx, by audit.Stamp) error {
	ctx, yes := r.T.Context(), request.Evidence{Proof: "yes"}
	offer, err := booking.Propose(ctx, tx, by, booking.Ask{
		Holder: "form:1", Kind: request.Book, PropertyID: r.home.ID, Nights: staystest.Nights("2027-10-01", "2027-10-03"), Guests: 2,
	}, yes)
	if err != nil {
		return err
	}
	offer.GuestName, offer.Verified, offer.NeedsStaff = private, true, true
	return errors.Join(request.Save(ctx, tx, by, &offer.Request), booking.Deliver(ctx, tx, by, &offer, yes),
		request.Advance(ctx, tx, by, &offer.Request, request.Accepted, yes))
}

// queries is for the routes that name a record in their query.
var queries = map[string]string{
	"/owner/manuals/:slug/copy": "?from=annexe",
	"/staff/quote":              "?property=ours&check_in=2027-12-01&check_out=2027-12-03&guests=2",
}

// path fills a route's parameters with the records, under the home with the given slug.
func (r records) path(route *echo.Route, slug string) string {
	return parameter.ReplaceAllStringFunc(route.Path, func(name string) string {
		if name == ":slug" {
			return slug
		}
		if r.parameters[name] == "" {
			r.T.Errorf("%s: give newRecords a record for %s", route.Path, name)
		}
		return r.parameters[name]
	}) + queries[route.Path]
}

// digestQuery returns SQL that sums up the operator's rows in every table.
func (r records) digestQuery() string {
	var tables []string
	if err := r.DB.SelectContext(r.T.Context(), &tables, `
		SELECT table_name FROM information_schema.columns WHERE table_schema = 'public' AND column_name = 'operator_id'`); err != nil {
		r.T.Fatal(err)
	}
	for i, table := range tables {
		tables[i] = fmt.Sprintf(`SELECT t::text AS line FROM %s t WHERE operator_id = $1`, table)
	}
	return `SELECT md5(string_agg(line, '' ORDER BY line)) FROM (` + strings.Join(tables, " UNION ALL ") + `) lines`
}

func (r records) digest() (digest string) {
	if err := r.DB.GetContext(r.T.Context(), &digest, r.digestSQL, r.Operator.ID); err != nil {
		r.T.Fatal(err)
	}
	return digest
}
