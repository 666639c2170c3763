package routes_test

import (
	"net/http"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/web/webtest"
)

func TestEachRolesNavigationLeadsToItsPagesOnce(t *testing.T) {
	site := webtest.New(t)
	for _, role := range []accounts.Role{accounts.Manager, accounts.Staff, accounts.Owner} {
		user, seen := site.As(role), map[string]bool{}
		for _, link := range user.Get("/").Find(".sidebar li a").EachIter() {
			if seen[link.Text()] {
				t.Errorf("%s is listed twice for the role %s", link.Text(), role)
			}
			seen[link.Text()] = true
			user.Get(link.AttrOr("href", "")).Expect(http.StatusOK)
		}
		if len(seen) == 0 {
			t.Errorf("the role %s has no navigation", role)
		}
	}
	manager := site.As(accounts.Manager)
	for _, tab := range manager.Get("/manage/settings").Find(".tabs a").EachIter() {
		manager.Get(tab.AttrOr("href", "")).Expect(http.StatusOK)
	}
}
