package reader

import "innkeep/agent/tool"

// A rule returns the calls that answer a message, or nil to leave it to the next rule.
type rule func(message) []tool.Call

// rules go from the most certain evidence to the least.
var rules = []rule{contactDetails, foreign, bareAnswer, pendingAnswer, faults, aboutOwnStay, shopping, byIntent}

// choose returns the calls that answer a message. It is a pure function of the facts and the intent.
func choose(m message) []tool.Call {
	m.Intent = m.settledIntent()
	for _, rule := range rules {
		if calls := rule(m); calls != nil {
			return calls
		}
	}
	return unclear(m)
}

func call(c tool.Call) []tool.Call { return []tool.Call{c} }

// pressed returns the call of a button, or nil if press is none.
func pressed(press string) []tool.Call {
	if c, err := tool.ParsePress(press); err == nil {
		return call(c)
	}
	return nil
}
