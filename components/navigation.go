package components

import (
	"slices"
	"strings"

	"innkeep/internal/accounts"
)

type destination struct {
	label, href, icon string
}

type navigationSection struct {
	title        string
	roles        []accounts.Role
	destinations []destination
}

// navigation is the sidebar. A role's first destination is its home page.
var navigation = []navigationSection{
	{"", []accounts.Role{accounts.Manager, accounts.Staff}, []destination{
		{"Today", "/staff/today", "sun"},
		{"Inbox", "/staff/inbox", "inbox"},
		{"Issues", "/staff/issues", "wrench"},
		{"Reservations", "/staff/reservations", "bed-double"},
		{"Calendar", "/staff/calendar", "calendar-days"},
	}},
	{"", []accounts.Role{accounts.Owner}, []destination{
		{"Calendar", "/owner/calendar", "calendar-days"},
		{"Issues", "/owner/issues", "wrench"},
		{"Statement", "/owner/statements", "receipt"},
		{"Manuals", "/owner/manuals", "book-open"},
		{"Questions", "/owner/questions", "message-circle-question-mark"},
	}},
	{"Portfolio", []accounts.Role{accounts.Manager}, []destination{
		{"Homes", "/manage/properties", "house"},
		{"Manuals", "/owner/manuals", "book-open"},
		{"Questions", "/owner/questions", "message-circle-question-mark"},
		{"Services", "/manage/services", "calendar-check"},
		{"Channels", "/manage/channels", "rss"},
		{"Import", "/manage/imports", "upload"},
	}},
	{"Business", []accounts.Role{accounts.Manager}, []destination{
		{"Dashboard", "/manage/dashboard", "chart-column"},
		{"Statement", "/owner/statements", "receipt"},
		{"Team", "/manage/team", "users"},
		{"Rota", "/manage/rota", "bell"},
		{"Settings", "/manage/settings", "settings"},
		{"Set-up", "/manage/start", "list-checks"},
	}},
}

// settingsTabs is the pages that the sidebar reaches through the first of them.
var settingsTabs = []Link{
	{"Business", "/manage/settings"},
	{"Guest messages", "/manage/messages"},
	{"Assistant", "/manage/assistant"},
	{"Payments", "/manage/payments"},
	{"Widget", "/manage/widget"},
	{"API tokens", "/manage/tokens"},
	{"Your data", "/manage/data"},
	{"Audit log", "/manage/audit"},
}

// Home returns the page that a role starts on.
func Home(role accounts.Role) string {
	return navigationFor(role)[0].destinations[0].href
}

func navigationFor(role accounts.Role) []navigationSection {
	return slices.DeleteFunc(slices.Clone(navigation), func(s navigationSection) bool {
		return !slices.Contains(s.roles, role)
	})
}

// currentDestination returns the most specific destination that path is under.
func currentDestination(path string) string {
	if currentSettingsTab(path) != "" {
		return settingsTabs[0].Href
	}
	var best string
	for _, section := range navigation {
		for _, to := range section.destinations {
			if strings.HasPrefix(path+"/", to.href+"/") && len(to.href) > len(best) {
				best = to.href
			}
		}
	}
	return best
}

// currentSettingsTab returns the tab that path is under, or "".
func currentSettingsTab(path string) string {
	for _, tab := range settingsTabs {
		if strings.HasPrefix(path+"/", tab.Href+"/") {
			return tab.Href
		}
	}
	return ""
}
