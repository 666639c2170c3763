// Package fault reads what is wrong with a home from a guest's words, in any supported language.
// It says what the fault is about, how urgent it is, and whether two reports are the same fault.
//
// It is pure, and its vocabulary is data: subjects.yaml says what can go wrong and words/ how each
// language says it. Emergencies are recognised elsewhere, before any of this.
package fault

import (
	"cmp"
	"slices"
	"strings"

	"innkeep/internal/i18n"
)

// Category is the kind of work that a fault needs. It is also a trade that staff can have.
type Category string

// The categories.
const (
	Plumbing   Category = "plumbing"
	Heating    Category = "heating"
	Electrical Category = "electrical"
	Appliance  Category = "appliance"
	Internet   Category = "internet"
	Access     Category = "access"
	Furniture  Category = "furniture"
	Cleaning   Category = "cleaning"
	Supplies   Category = "supplies"
	Pests      Category = "pests"
	Noise      Category = "noise"
	Outdoors   Category = "outdoors"
	Safety     Category = "safety"
	Other      Category = "other"
)

// Categories lists every category, in the order that forms show them.
var Categories = []Category{
	Plumbing, Heating, Electrical, Appliance, Internet, Access, Furniture,
	Cleaning, Supplies, Pests, Noise, Outdoors, Safety, Other,
}

// Lockout is the subject of a guest who cannot get in.
const Lockout = "lockout"

// A Finding is one thing that is wrong, in terms that belong to no language and hold none of the
// guest's words. Only Subject is always set.
type Finding struct {
	Subject string `json:"subject"`
	Symptom string `json:"symptom,omitempty"`
	Room    string `json:"room,omitempty"`
	Floor   string `json:"floor,omitempty"`
}

// Category returns the kind of work that the finding needs.
func (f Finding) Category() Category {
	return cmp.Or(rules.symptomIn(clause{f.Symptom}).Category, rules.subject(f.Subject).Category)
}

// Urgent reports whether the finding is a lock-out or the loss of heat, water or power. A noisy,
// dirty or smelly radiator still heats, so those symptoms make a finding routine.
func (f Finding) Urgent() bool {
	return rules.subject(f.Subject).Urgent && !slices.Contains([]string{"noisy", "dirty", "smelly"}, f.Symptom)
}

// Label names findings in a language, as in "Toilet (blockage, upstairs)". It is safe to show to
// any guest.
func Label(findings []Finding, lang i18n.Language) string {
	names := lexicons[cmp.Or(lang, i18n.English)].names
	labels := make([]string, 0, len(findings))
	for _, f := range findings {
		var details []string
		for _, concept := range []string{f.Symptom, f.Room, f.Floor} {
			if concept == "" || concept == f.Subject {
				continue
			}
			if lang == "de" { // German nouns keep their capital
				details = append(details, names[concept])
			} else {
				details = append(details, strings.ToLower(names[concept]))
			}
		}
		label := names[f.Subject]
		if len(details) > 0 {
			label += " (" + strings.Join(details, ", ") + ")"
		}
		labels = append(labels, label)
	}
	return strings.Join(labels, "; ")
}
