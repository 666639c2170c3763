// Package importing holds the views that bring in a spreadsheet: the upload and its preview.
package importing

import (
	"fmt"
	"net/url"

	ui "innkeep/components"
	"innkeep/internal/sheet"
	"innkeep/stays"
	"innkeep/stays/imports"
)

// Preview is what importing a waiting file would do.
type Preview struct {
	Draft     imports.Draft
	DateOrder sheet.DateOrder
	Report    *imports.Report
	Homes     []*stays.Property
}

// LeaveOut is the choice, in place of a home's slug, to skip a listing's rows.
const LeaveOut = "-"

// DraftPath returns the address of a file's preview, or of an action under it.
func DraftPath(id int64, action string, order sheet.DateOrder) string {
	path := fmt.Sprintf("%s/drafts/%d%s", Path, id, action)
	if order != "" {
		path += "?dates=" + url.QueryEscape(string(order))
	}
	return path
}

func (p Preview) path(action string) string { return DraftPath(p.Draft.ID, action, p.DateOrder) }

func (p Preview) ready() bool { return len(p.Report.Faults) == 0 }

// Noun names one record of a kind of sheet.
func Noun(kind imports.Kind) string {
	if kind == imports.Properties {
		return "home"
	}
	return "reservation"
}

func (p Preview) headings() []string {
	if p.Draft.Kind == imports.Properties {
		return []string{"Home", "City", "Guests", "Nightly rate", "Cleaning"}
	}
	return []string{"Home", "Guest", "Dates", "Channel", "Total"}
}

func (p Preview) meanings() []ui.Option {
	options := []ui.Option{{Value: imports.Ignored, Label: "Not imported"}}
	for _, term := range p.Draft.Kind.Meanings() {
		options = append(options, ui.Option{Value: term.Key, Label: term.Label})
	}
	return options
}

// listingsToMatch keeps the page small: each has a menu of every home.
func (p Preview) listingsToMatch() []string {
	return p.Report.UnknownListings[:min(len(p.Report.UnknownListings), 20)]
}

func (p Preview) homeOptions() []ui.Option {
	options := []ui.Option{{Label: "Choose a home…"}, {Value: LeaveOut, Label: "Leave its rows out"}}
	for _, home := range p.Homes {
		options = append(options, ui.Option{Value: home.Slug, Label: home.Name + ", " + home.City})
	}
	return options
}

func effectBadge(effect imports.Effect) (ui.Tone, string) {
	switch effect {
	case imports.Added:
		return ui.Good, "New"
	case imports.Changed:
		return ui.Info, "Updated"
	}
	return ui.Neutral, "Same"
}
