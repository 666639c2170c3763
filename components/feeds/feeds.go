// Package feeds holds the views of channels' calendars: their health, one home's connections,
// and the nights that need a person.
package feeds

import (
	"fmt"
	"net/url"
	"time"

	ui "innkeep/components"
	"innkeep/stays/channels"
)

// Where the pages are.
const (
	Path          = "/manage/channels"
	ConflictsPath = "/staff/conflicts"
)

// HomePath returns the page of one home's calendars.
func HomePath(slug string) string { return "/manage/properties/" + slug + "/channels" }

// BlockPath returns the page that turns a channel's block into a stay.
func BlockPath(slug string, entry int64) string {
	return fmt.Sprintf("/staff/channel-blocks/%s/%d", slug, entry)
}

func feedPath(f channels.Feed, action string) string {
	return HomePath(f.PropertySlug) + "/feeds/" + f.Name + "/" + action
}

func healthBadge(h channels.Health) (ui.Tone, string) {
	switch h {
	case channels.Healthy:
		return ui.Good, "In step"
	case channels.Waiting:
		return ui.Neutral, "Not read yet"
	case channels.Failing:
		return ui.Warn, "Retrying"
	case channels.Emptied:
		return ui.Bad, "Suddenly empty"
	}
	return ui.Bad, "Out of date"
}

func toneOf(f channels.Feed, now time.Time) ui.Tone {
	tone, _ := healthBadge(f.Health(now))
	return tone
}

// ago writes how long before now something last happened.
func ago(then *time.Time, now time.Time) string {
	if then == nil {
		return "never"
	}
	return ui.Ago(now.Sub(*then))
}

// origin says where a feed comes from without showing its secret address.
func origin(f channels.Feed) string {
	if address, err := url.Parse(f.URL); err == nil && address.Host != "" {
		return address.Hostname()
	}
	return "Sent to the API"
}
