package routes_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/web/webtest"
)

const api = "/api/v1"

// areas says which roles may enter each signed-in part of the site.
var areas = map[string][]accounts.Role{
	"/staff":  {accounts.Staff, accounts.Manager},
	"/owner":  {accounts.Owner, accounts.Manager},
	"/manage": {accounts.Manager},
}

// public lists the paths, and all under them, that need neither a sign-in nor an
// operator's token. A route that is nowhere here or in an area fails the tests.
var public = []string{
	"/assets", "/healthz", "/readyz", "/sign-in", "/sign-out", "/invite",
	"/o/:operator", "/s/:token", "/a/:token", "/checkout/:token", "/calendars/:file", "/alerts/:token", "/reminders/:token",
	api + "/openapi.yaml", api + "/conversations", api + "/stripe/:operator",
}

func under(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

func areaOf(path string) string {
	for area := range areas {
		if under(path, area) {
			return area
		}
	}
	return ""
}

var parameter = regexp.MustCompile(`:\w+`)

func TestEveryRouteRefusesThoseItIsNotFor(t *testing.T) {
	site := webtest.New(t)
	script, visitor := site.API().Direct(), site.Visitor().Direct()
	users := map[accounts.Role]*webtest.Client{}
	for _, role := range []accounts.Role{accounts.Manager, accounts.Staff, accounts.Owner} {
		users[role] = site.As(role).Direct()
	}
	for _, route := range site.Server.Routes() {
		name, path := route.Method+" "+route.Path, parameter.ReplaceAllString(route.Path, "1")
		switch area := areaOf(route.Path); {
		case area != "":
			for _, stranger := range []*webtest.Client{visitor, script} {
				if to := stranger.Send(route.Method, path, nil).Header.Get("Location"); !strings.HasPrefix(to, "/sign-in") {
					t.Errorf("%s did not ask a stranger to sign in", name)
				}
			}
			for role, user := range users {
				refused := user.Send(route.Method, path, nil).Status == http.StatusForbidden
				if refused == slices.Contains(areas[area], role) {
					t.Errorf("%s: refused is %t for the role %s", name, refused, role)
				}
			}
		case route.Path == "/" || under(route.Path, public...):
		case under(route.Path, api):
			for _, stranger := range []*webtest.Client{visitor, users[accounts.Manager], site.Bearer("made-up")} {
				if status := stranger.Send(route.Method, path, nil).Status; status != http.StatusUnauthorized {
					t.Errorf("%s answered %d without an operator's token", name, status)
				}
			}
		default:
			t.Errorf("%s is open to anyone; if it should be, list it in public", name)
		}
	}
}
