package card

import "innkeep/internal/i18n"

// Emergency is what to do at once, and whom to call.
type Emergency struct {
	Hazard string `json:"hazard"`
	Number string `json:"number"`
	Local  bool   `json:"local"` // the number is known to be that of the home's country
}

// Call words the number.
func (e Emergency) Call(p i18n.Printer) string { return p.T("emergency.call", "Number", e.Number) }

// Steps words what to do.
func (e Emergency) Steps(p i18n.Printer) string {
	steps := p.T("emergency.steps." + e.Hazard)
	if !e.Local {
		steps += " " + p.T("emergency.anywhere", "Number", e.Number)
	}
	return steps
}

// Text implements [Card].
func (e Emergency) Text(p i18n.Printer) string { return join("\n", e.Call(p), e.Steps(p)) }
