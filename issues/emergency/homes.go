package emergency

import "innkeep/stays"

// NumberFor returns whom to call about a hazard for someone who is at one of some homes. A number that
// the operator has set for a home comes before its zone's. If the homes do not agree, or there are
// none, it returns Anywhere and false.
func NumberFor(homes []*stays.Property, hazard string) (number string, known bool) {
	if len(homes) == 0 {
		return Anywhere, false
	}
	number, known = numberAt(homes[0], hazard)
	for _, other := range homes[1:] {
		if theirs, _ := numberAt(other, hazard); theirs != number {
			return Anywhere, false
		}
	}
	return number, known
}

func numberAt(home *stays.Property, hazard string) (number string, known bool) {
	if home.EmergencyNumber != "" {
		return home.EmergencyNumber, true
	}
	return Number(home.Timezone, hazard)
}
