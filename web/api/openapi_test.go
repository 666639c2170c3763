package api_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/go-cmp/cmp"

	"innkeep/internal/accounts"
	"innkeep/issues/issuestest"
	"innkeep/knowledge/knowledgetest"
	"innkeep/stays/payments/stripetest"
	"innkeep/web/webtest"
)

const prefix = "/api/v1"

// operationsOf returns what the site says it serves, keyed as "GET /issues/{ref}".
func operationsOf(site *webtest.Site) map[string]*openapi3.Operation {
	doc, err := openapi3.NewLoader().LoadFromData([]byte(site.Visitor().Get(prefix + "/openapi.yaml").Expect(http.StatusOK).Body))
	if err == nil {
		err = doc.Validate(site.T.Context())
	}
	if err != nil {
		site.T.Fatal(err)
	}
	// Clients must allow for new fields, but here one that is not described is a fault.
	for _, schema := range doc.Components.Schemas {
		schema.Value.AdditionalProperties.Has = new(false)
	}
	operations := map[string]*openapi3.Operation{}
	for path, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			operations[method+" "+path] = operation
		}
	}
	return operations
}

func TestTheDescriptionListsExactlyTheRoutersRoutes(t *testing.T) {
	site, parameter := webtest.New(t), regexp.MustCompile(`:(\w+)`)
	var served []string
	for _, route := range site.Server.Routes() {
		if path, ok := strings.CutPrefix(route.Path, prefix); ok {
			served = append(served, route.Method+" "+parameter.ReplaceAllString(path, "{$1}"))
		}
	}
	slices.Sort(served)
	if diff := cmp.Diff(served, slices.Sorted(maps.Keys(operationsOf(site)))); diff != "" {
		t.Errorf("-router +openapi.yaml:\n%s", diff)
	}
}

// tour calls operations, and holds what is sent and answered to their schemas.
type tour struct {
	t          *testing.T
	operations map[string]*openapi3.Operation
	client     *webtest.Client
	values     []string // each path parameter and its value, in turn
	called     map[string]bool
}

func (tr *tour) call(operation, body string) webtest.Response {
	tr.t.Helper()
	key, _, _ := strings.Cut(operation, "?")
	method, path, _ := strings.Cut(strings.NewReplacer(tr.values...).Replace(operation), " ")
	answer, described := tr.client.JSON(method, prefix+path, body), tr.operations[key]
	success := described.Responses.Status(answer.Status)
	if success == nil {
		tr.t.Fatalf("%s answered %d: %s", operation, answer.Status, answer.Body)
	}
	if described.RequestBody != nil {
		tr.conform(operation, described.RequestBody.Value.Content, body)
	}
	tr.conform(operation, success.Value.Content, answer.Body)
	tr.called[key] = true
	return answer
}

func (tr *tour) conform(operation string, content openapi3.Content, body string) {
	tr.t.Helper()
	media := content.Get("application/json")
	if media == nil {
		return
	}
	var value any
	err := json.Unmarshal([]byte(body), &value)
	if err == nil {
		err = media.Schema.Value.VisitJSON(value)
	}
	if err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n")
		tr.t.Errorf("%s: %s in %s", operation, reason, body)
	}
}

func (tr *tour) set(parameter string, value any) {
	tr.values = append([]string{parameter, fmt.Sprint(value)}, tr.values...)
}

func TestEveryOperationAnswersAsDescribed(t *testing.T) {
	site := webtest.New(t)
	tr := &tour{t: t, operations: operationsOf(site), client: site.Bearer(webtest.AdminToken), called: map[string]bool{}}
	tr.values = []string{"{slug}", "sea-view", "{name}", "main", "{channel}", "airbnb"}
	tr.call("GET /openapi.yaml", "")
	tr.call("POST /operators", `{"slug": "dune", "name": "Dune Lets"}`)

	home := site.Home("Sea View")
	stay := site.Reserve(home, issuestest.ThisWeek)
	tr.set("{ref}", issuestest.Report(site.Inn, stay, "The shower leaks").Issue.Ref)
	knowledgetest.PassOn(site.Inn, home, "conversation:1", "Is there a piano?")
	tr.client = site.API()
	tr.set("{code}", decoded[struct{ Code string }](tr.call("POST /reservations",
		`{"property": "sea-view", "check_in": "2027-07-10", "check_out": "2027-07-13", "guests": 2, "guest": "Ida"}`)).Code)
	tr.set("{id}", decoded[struct{ ID int }](tr.call("POST /properties/{slug}/blocks", `{"check_in": "2027-09-01", "check_out": "2027-09-03"}`)).ID)
	const (
		manual = "## Parking\n\nPark in the yard behind the house."
		feed   = "BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nUID:1\r\nDTSTART;VALUE=DATE:20270711\r\nDTEND;VALUE=DATE:20270715\r\nSUMMARY:Reserved\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
	)
	for _, step := range [][2]string{
		{"POST /users", `{"name": "Sam", "email": "sam@example.com", "role": "staff"}`},
		{"POST /properties", `{"name": "Loft", "city": "Nice", "timezone": "Europe/Paris", "max_guests": 2, "currency": "EUR", "nightly_rate": "80"}`},
		{"PATCH /properties/{slug}", `{"seasons": [{"first_night": "2027-08-01", "last_night": "2027-08-31", "nightly_rate": "120"}]}`},
		{"PATCH /reservations/{code}", `{"guests": 3}`},
		{"POST /reservations/{code}/payments", `{"amount": "50.00"}`},
		{"POST /imports/properties", "name,city,timezone,max_guests,nightly_rate,currency\nHut,Oslo,Europe/Oslo,2,900,NOK\n"},
		{"POST /imports/reservations", "Confirmation code,Status,Guest name,Start date,End date,Listing\nHMAB12CD34,Confirmed,Bo,2027-10-01,2027-10-04,Hut\n"},
		{"POST /properties/{slug}/feeds/{name}/polls", feed},
		{"PUT /properties/{slug}/manual", manual}, {"PUT /manual", manual},
		{"PATCH /issues/{ref}", `{"urgency": "urgent"}`},
		{"GET /users"}, {"GET /audit"}, {"GET /properties"}, {"GET /properties/{slug}"}, {"GET /properties/{slug}/calendar"},
		{"GET /properties/{slug}/quote?check_in=2027-07-10&check_out=2027-07-12&guests=2"},
		{"GET /reservations"}, {"GET /reservations/{code}"}, {"GET /properties/{slug}/feeds"}, {"GET /conflicts"},
		{"GET /properties/{slug}/manual"}, {"GET /manual"}, {"GET /questions"}, {"GET /issues"}, {"GET /visits"},
		{"POST /reservations/{code}/links"}, {"DELETE /reservations/{code}/links"}, {"POST /reservations/{code}/cancellation", `{}`},
		{"PUT /properties/{slug}/published/{channel}"}, {"DELETE /properties/{slug}/blocks/{id}"},
		{"PUT /properties/{slug}/feeds/{name}", `{"url": "https://calendar.example/sea-view.ics"}`}, {"DELETE /properties/{slug}/feeds/{name}"},
	} {
		tr.call(step[0], step[1])
	}

	chat := decoded[struct{ ID, Token string }](tr.call("POST /conversations", fmt.Sprintf(`{"operator": %q, "property": "sea-view"}`, site.Operator.Slug)))
	tr.set("{id}", chat.ID)
	tr.client = site.Bearer(chat.Token)
	for _, text := range []string{"Where can I park?", "Valencia, 1 to 4 November, 2 guests", "The first one"} {
		tr.call("POST /conversations/{id}/messages", fmt.Sprintf(`{"text": %q}`, text))
	}
	tr.call("GET /conversations/{id}", "")

	site.As(accounts.Manager).Post("/manage/payments/stripe", "key", stripetest.Key, "webhook_secret", stripetest.WebhookSecret).Expect(http.StatusOK)
	event, signature := stripetest.Session{ID: "cs_of_another_program"}.Expired()
	tr.set("{operator}", site.Operator.Slug)
	tr.client = site.Visitor().With("Stripe-Signature", signature)
	tr.call("POST /stripe/{operator}", string(event))

	for operation := range tr.operations {
		if !tr.called[operation] {
			t.Errorf("%s is described but was not tried", operation)
		}
	}
}
