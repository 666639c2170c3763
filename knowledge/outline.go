package knowledge

import "slices"

// starters are the subjects that guests ask about most, each with what to write under it.
var starters = []struct {
	title    string
	audience Audience
	prompt   string
}{
	{"Getting here", Public, "The way from the airport and the station, and where a taxi should stop."},
	{"Parking", Public, "Where to leave a car, what it costs, and any limit of height."},
	{"Getting in", InStay, "Where the keypad or key box is, its code, and any knack to the door."},
	{"Wi-Fi", Guests, "The network, its password, and where the router is."},
	{"Heating and cooling", Public, "Where the controls are and how to set them."},
	{"Hot water", Guests, "How the water is heated, and what to try if it runs cold."},
	{"Kitchen", Public, "What it has, and how to work the hob, the oven and the coffee machine."},
	{"Laundry", Public, "Where the washing machine, detergent and iron are."},
	{"Rubbish and recycling", Guests, "Where each kind goes, and on which days."},
	{"House rules", Public, "Smoking, pets, visitors and quiet hours."},
	{"If the power goes off", Guests, "Where the fuse box and the stopcock are."},
	{"Eating and shopping nearby", Public, "The nearest supermarket, pharmacy and your favourite places."},
	{"Before you leave", Guests, "What to do with the keys, the dishes and the windows."},
	{"Notes for the team", Staff, "Spare keys, supplies and anything else that guests should not see."},
}

// Outline returns the usual sections that a manual lacks. They are empty, so guests see none until it is written.
func Outline(existing []Section) []Draft {
	var drafts []Draft
	for _, starter := range starters {
		draft := Draft{Title: starter.title, Audience: starter.audience}
		if !slices.ContainsFunc(existing, func(s Section) bool { return s.Replaces(draft) }) {
			drafts = append(drafts, draft)
		}
	}
	return drafts
}

// Prompt says what to write under a title of the outline. It is empty for any other.
func Prompt(title string) string {
	for _, starter := range starters {
		if starter.title == title {
			return starter.prompt
		}
	}
	return ""
}
