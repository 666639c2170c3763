// Package triage holds the views in which staff work through issues and the day's visits, and in
// which owners follow those of their homes.
package triage

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	ui "innkeep/components"
	"innkeep/issues"
	"innkeep/issues/fault"
	"innkeep/issues/roster"
)

// The pages, and the stream that keeps staff's current.
const (
	Path       = "/staff/issues"
	ownerPath  = "/owner/issues"
	eventsPath = "/staff/issues/events"
)

func when(t time.Time, zone *time.Location) string { return t.In(zone).Format("Mon 2 Jan, 15:04") }

func homeOf(i issues.Issue) string { return cmp.Or(i.PropertyName, "Home not known") }

func initials(name string) string {
	var letters []rune
	for word := range strings.FieldsSeq(name) {
		letters = append(letters, []rune(word)[0])
	}
	return strings.ToUpper(string(letters[:min(len(letters), 2)]))
}

func id(n int64) string { return strconv.FormatInt(n, 10) }

func optionsOf[T ~string](none string, values []T) (options []ui.Option) {
	if none != "" {
		options = append(options, ui.Option{Label: none})
	}
	for _, value := range values {
		options = append(options, ui.Option{Value: string(value), Label: ui.Phrase(value)})
	}
	return options
}

func categoryOptions(none string) []ui.Option { return optionsOf(none, fault.Categories) }

func teamOptions(team roster.Team, first ...ui.Option) []ui.Option {
	for _, person := range team {
		first = append(first, ui.Option{Value: id(person.ID), Label: person.Name})
	}
	return first
}
