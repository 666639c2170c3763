package reader

import (
	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/values"
	"innkeep/agent/tool"
)

// message is all that a choice of tool may depend on.
type message struct {
	*tool.Facts
	intent.Reading
}

// A rule returns the calls that answer a message, or nil to leave it to the next rule.
type rule func(message) []tool.Call

// rules go from the most certain evidence to the least.
var rules = []rule{contactDetails, foreign, bareAnswer, pendingAnswer, faults, aboutOwnStay, shopping, byIntent}

// Choose returns the calls that answer a message. It is a pure function of the facts and the intent.
func Choose(f *tool.Facts, reading intent.Reading) []tool.Call {
	m := message{f, reading}
	m.Intent = m.settledIntent()
	for _, rule := range rules {
		if calls := rule(m); calls != nil {
			return calls
		}
	}
	return unclear(m)
}

func call(c tool.Call) []tool.Call { return []tool.Call{c} }

func statesDates(v values.Values) bool {
	return v.Dates.Stated() || v.Dates.Vague || len(v.Dates.Ambiguous) > 0 || v.Dates.Impossible != ""
}

func statesTrip(v values.Values) bool { return statesDates(v) || v.Party.Stated() }

func statesWish(v values.Values) bool {
	return statesTrip(v) || v.City != "" || v.Anywhere || v.UnknownPlace != "" || v.Budget != (values.Budget{}) || v.Bedrooms > 0
}
