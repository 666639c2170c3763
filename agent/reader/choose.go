package reader

import (
	"innkeep/agent/memory"
	"innkeep/agent/reader/consent"
	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/language"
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
var rules = []rule{contactDetails, bareAnswer, pendingAnswer, aboutOwnStay, shopping, byIntent}

// Choose returns the calls that answer a message. It is a pure function of the facts and the intent.
func Choose(f *tool.Facts, reading intent.Reading) []tool.Call {
	m := message{f, reading}
	for _, rule := range rules {
		if calls := rule(m); calls != nil {
			return calls
		}
	}
	switch {
	case language.Foreign(f.Message.Text):
		return call(tool.Talk{Topic: tool.Foreign})
	case f.Said.Question:
		return call(tool.ReadManual{Question: f.Message.Text})
	default:
		return call(tool.Talk{Topic: tool.Unclear})
	}
}

func call(c tool.Call) []tool.Call { return []tool.Call{c} }

// Confidential reports whether a message carries a proof of identity, which code alone handles.
func Confidential(f *tool.Facts) bool {
	asked := f.State.Pending.Kind
	return f.Said.Email != "" || triesCode(f) ||
		asked == memory.AskContact && f.Said.Name != "" || asked == memory.AskIdentity && (f.Said.Phone != "" || f.Said.Name != "")
}

func triesCode(f *tool.Facts) bool {
	return f.Said.Code != "" && (f.Finishing() || f.State.Proving != "")
}

func contactDetails(m message) []tool.Call {
	said, asked := m.Said, m.State.Pending.Kind
	switch {
	case triesCode(m.Facts):
		return call(tool.TryCode{})
	case m.Finishing() && (said.Email != "" || asked == memory.AskContact && said.Name != "" && !said.Question):
		return call(tool.GiveContact{})
	case said.Email != "" && (asked == memory.AskReplyAddress || m.OfferOpen() && m.State.Shopping):
		return call(tool.GiveContact{})
	case asked == memory.AskIdentity && (said.Email != "" || said.Phone != "" || said.Name != "" && m.State.Contact.Phone != ""):
		return call(tool.Identify{})
	case said.Email == "" && (said.Phone == "" || said.Name == ""), stayCalls(m) != nil:
		return nil // A tool that needs to know the guest takes the details from the message.
	case m.Intent == intent.Search && statesWish(said), m.Intent == intent.Human:
		return append(call(tool.GiveContact{}), append(shopping(m), byIntent(m)...)[0])
	default:
		return call(tool.Identify{})
	}
}

// bareAnswer takes a yes or no that code has not taken as an answer to the pending question.
func bareAnswer(m message) []tool.Call {
	answer := consent.Read(m.Message.Text, m.State.Language, consent.Any)
	if _, smallTalk := topics[m.Intent]; answer == consent.Neither || smallTalk && m.Intent != intent.OffTopic && !m.ListShown() {
		return nil
	}
	return call(tool.BareAnswer{Yes: answer == consent.Yes})
}

var topics = map[intent.Intent]tool.Topic{
	intent.Greeting: tool.Greeting, intent.Thanks: tool.Thanks, intent.Bye: tool.Bye, intent.Ack: tool.Ack, intent.Hesitate: tool.Hesitation,
	intent.Capabilities: tool.Capabilities, intent.Bot: tool.Bot, intent.OffTopic: tool.OffTopic, intent.Departure: tool.Bye,
}

var reasons = map[intent.Intent]memory.Reason{
	intent.Human: memory.AskedForPerson, intent.EarlyCheckIn: memory.EarlyCheckIn, intent.LateCheckOut: memory.LateCheckOut,
	intent.Discount: memory.Discount, intent.Invoice: memory.Invoice, intent.Complaint: memory.Complaint,
	intent.LostItem: memory.LostItem, intent.ArrivalNotice: memory.ArrivalNotice,
}

// byIntent serves the intents that need nothing but the message itself.
func byIntent(m message) []tool.Call {
	if topic, ok := topics[m.Intent]; ok {
		return call(tool.Talk{Topic: topic})
	}
	if reason, ok := reasons[m.Intent]; ok {
		return call(tool.AskPerson{Reason: reason})
	}
	switch m.Intent {
	case intent.Question:
		return call(tool.ReadManual{Question: m.Message.Text})
	case intent.Door:
		return call(tool.ShowWayIn{Question: m.Message.Text})
	case intent.Address:
		return call(tool.ShowAddress{})
	case intent.Policy:
		return call(tool.ShowPolicy{})
	case intent.Details:
		return call(tool.DescribeHome{})
	case intent.Contact:
		return call(tool.ShowContact{})
	case intent.ResendCode:
		return call(tool.ResendCode{})
	default:
		return nil
	}
}

func statesDates(v values.Values) bool {
	return v.Dates.Stated() || v.Dates.Vague || len(v.Dates.Ambiguous) > 0 || v.Dates.Impossible != ""
}

func statesTrip(v values.Values) bool { return statesDates(v) || v.Party.Stated() }

func statesWish(v values.Values) bool {
	return statesTrip(v) || v.City != "" || v.UnknownPlace != "" || v.Budget != (values.Budget{}) || v.Bedrooms > 0
}
