package routes_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"innkeep/internal/accounts"
	"innkeep/stays"
	"innkeep/web/webtest"
)

// visit sends the route a request that is well formed as far as one can be for every route.
func visit(client *webtest.Client, route *echo.Route, path string) webtest.Response {
	switch {
	case under(route.Path, api):
		return client.JSON(route.Method, path, `{"status": "resolved", "amount": "10", "guests": 1, "check_in": "2027-12-01", "check_out": "2027-12-03"}`)
	case route.Method == http.MethodPost:
		return client.Post(path, "check_in", "2027-12-01", "check_out", "2027-12-03", "guests", "1", "text", "Hello", "title", "Hello", "body", "Hello")
	default:
		return client.Get(path)
	}
}

// expectKeptOut fails the test if a request shows or changes any of the records.
func (r records) expectKeptOut(client *webtest.Client, route *echo.Route, path string) (status int) {
	r.T.Helper()
	before := r.digest()
	answer := visit(client, route, path)
	if answer.Status >= http.StatusInternalServerError {
		r.T.Errorf("%s %s answered %d", route.Method, path, answer.Status)
	}
	if strings.Contains(answer.Body, private) {
		r.T.Errorf("%s %s shows someone else's records", route.Method, path)
	}
	if r.digest() != before {
		r.T.Errorf("%s %s changed someone else's records", route.Method, path)
	}
	return answer.Status
}

func guardedRoutes(site *webtest.Site) (routes []*echo.Route) {
	for _, route := range site.Server.Routes() {
		if areaOf(route.Path) != "" || under(route.Path, api) && !under(route.Path, public...) {
			routes = append(routes, route)
		}
	}
	return routes
}

// If the paths led nowhere, the tests below would pass whatever the handlers did.
func TestTheRecordsAreThereForTheirOperator(t *testing.T) {
	r := newRecords(t)
	manager, script := r.As(accounts.Manager), r.API()
	for _, route := range guardedRoutes(r.Site) {
		if route.Method != http.MethodGet {
			continue
		}
		client := manager
		if under(route.Path, api) {
			client = script
		}
		if status := client.Get(r.path(route, r.home.Slug)).Status; status != http.StatusOK && status != http.StatusUnprocessableEntity {
			t.Errorf("GET %s answered %d; add its record to newRecords", route.Path, status)
		}
	}
}

func TestNoRouteReachesAnotherOperatorsRecords(t *testing.T) {
	r := newRecords(t)
	rival := r.Rival()
	manager, script, own := rival.As(accounts.Manager), rival.API(), rival.Home("Their Own")
	for _, route := range guardedRoutes(r.Site) {
		client := manager
		if under(route.Path, api) {
			client = script
		}
		status := r.expectKeptOut(client, route, r.path(route, r.home.Slug))
		if strings.Contains(route.Path, ":slug") {
			expectNotFound(t, route, status)
			r.expectKeptOut(client, route, r.path(route, own.Slug)) // their home, and our record under it
		}
	}
}

func TestNoRouteReachesAnotherOwnersHome(t *testing.T) {
	r := newRecords(t)
	owner := r.As(accounts.Owner)
	own := r.Home("Their Own", func(p *stays.Property) { p.OwnerID = &owner.User.ID })
	for _, route := range guardedRoutes(r.Site) {
		// A manual's photo belongs to no home. Its key cannot be guessed, and is found only in the manual.
		if areaOf(route.Path) != "/owner" || route.Path == "/owner/manual-photos/:key" {
			continue
		}
		status := r.expectKeptOut(owner, route, r.path(route, r.home.Slug))
		if strings.Contains(route.Path, ":slug") {
			expectNotFound(t, route, status)
		}
		if strings.Count(route.Path, ":") > 1 {
			r.expectKeptOut(owner, route, r.path(route, own.Slug))
		}
	}
}

func expectNotFound(t *testing.T, route *echo.Route, status int) {
	t.Helper()
	if status != http.StatusNotFound {
		t.Errorf("%s %s answered %d for someone else's home", route.Method, route.Path, status)
	}
}
