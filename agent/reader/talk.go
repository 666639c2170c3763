package reader

import (
	"innkeep/agent/memory"
	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/language"
	"innkeep/agent/tool"
)

// topics are the intents that are small talk.
var topics = map[intent.Intent]tool.Topic{
	intent.Greeting: tool.Greeting, intent.Thanks: tool.Thanks, intent.Praise: tool.Praise, intent.Bye: tool.Bye, intent.Ack: tool.Ack,
	intent.Hesitate: tool.Hesitation, intent.Departure: tool.Departure,
	intent.Capabilities: tool.Capabilities, intent.Bot: tool.Bot, intent.OffTopic: tool.OffTopic,
}

// reasons are the intents that only staff can serve.
var reasons = map[intent.Intent]memory.Reason{
	intent.Human: memory.AskedForPerson, intent.EarlyCheckIn: memory.EarlyCheckIn, intent.LateCheckOut: memory.LateCheckOut,
	intent.Discount: memory.Discount, intent.Invoice: memory.Invoice, intent.Complaint: memory.Complaint,
	intent.LostItem: memory.LostItem, intent.ArrivalNotice: memory.ArrivalNotice, intent.Special: memory.OtherRequest,
}

// foreign turns away a language whose dates and consent could not be read, however well the encoder takes its meaning.
// A question can still be answered from the manual.
func foreign(m message) []tool.Call {
	pressing := m.is(intent.Human, intent.Door, intent.Address, intent.Fault, intent.LockedOut) && m.Confidence >= sure
	if pressing || !language.Foreign(m.Message.Text) {
		return nil
	}
	return call(m.skimManual(tool.Talk{Topic: tool.Foreign}))
}

// byIntent serves the intents that need nothing but the message itself.
func byIntent(m message) []tool.Call {
	if reason, ok := reasons[m.Intent]; ok {
		return call(m.forStaff(reason))
	}
	switch m.Intent {
	case intent.Payment:
		return call(tool.SkimManual{Question: m.Message.Text, Else: tool.Press(tool.Talk{Topic: tool.Payment}), Readily: true})
	case intent.Minimum:
		return call(tool.ShowMinimum{HomeRef: m.option()})
	case intent.Question:
		if m.mayBeOffTopic() {
			return call(tool.SkimManual{Question: m.Message.Text})
		}
		return call(tool.ReadManual{Question: m.Message.Text, HomeRef: m.option()})
	case intent.OffTopic:
		if m.HasStay() && m.Of(intent.Question) >= faint && m.mentions(intent.HomeThings...) {
			return call(tool.SkimManual{Question: m.Message.Text})
		}
		if m.Of(intent.Question) >= plausible {
			return call(m.skimManual(tool.Talk{Topic: tool.OffTopic}))
		}
	case intent.Door:
		return call(tool.ShowWayIn{Question: m.Message.Text})
	case intent.Address:
		return call(tool.ShowAddress{HomeRef: m.option()})
	case intent.Policy:
		return call(tool.ShowPolicy{HomeRef: m.option()})
	case intent.Details:
		return call(tool.DescribeHome{HomeRef: m.option()})
	case intent.Contact:
		return call(tool.ShowContact{})
	case intent.ResendCode:
		return call(tool.ResendCode{})
	case intent.Repeat:
		return call(tool.Repeat{})
	}
	if topic, ok := topics[m.Intent]; ok {
		return call(tool.Talk{Topic: topic})
	}
	return nil
}

// forStaff passes a matter on, but alerts nobody on a weak guess. A visitor's question is first tried on the manual,
// which may state the house's rule on it.
func (m message) forStaff(reason memory.Reason) tool.Call {
	var pass tool.Call = tool.AskPerson{Reason: reason}
	switch {
	case m.Intent == intent.Human:
		return pass
	case m.Confidence < sure:
		pass = tool.OfferPerson{Reason: reason}
	}
	if m.Said.Question && (!m.HasStay() || m.Confidence < sure) {
		return m.skimManual(pass)
	}
	return pass
}

// unclear answers a message that no rule took.
func unclear(m message) []tool.Call {
	switch {
	case m.Of(intent.Human) >= 2*plausible:
		return call(tool.OfferPerson{})
	case m.Said.Question, m.Of(intent.Question) >= plausible:
		return call(tool.SkimManual{Question: m.Message.Text, Readily: !m.mayBeOffTopic() && m.Of(intent.Question) >= plausible})
	default:
		return call(tool.Talk{Topic: tool.Unclear})
	}
}

// mayBeOffTopic holds a question to the manual's higher floor, since one word ("my car", "a network") can find a passage.
func (m message) mayBeOffTopic() bool {
	tolerated := faint
	if m.mentions(intent.HomeSubjects...) {
		tolerated = 2 * plausible
	}
	return m.Of(intent.OffTopic) >= tolerated || m.mentions(intent.Elsewhere)
}

// skimManual tries the message on the manual, and falls back on another call.
func (m message) skimManual(otherwise tool.Call) tool.Call {
	return tool.SkimManual{Question: m.Message.Text, Else: tool.Press(otherwise)}
}

// option returns the one option that the message names by its number, so that a part of a message keeps its own.
func (m message) option() tool.HomeRef {
	if ordinals := m.Said.Choice.Ordinals; len(ordinals) == 1 && m.ListShown() {
		return tool.HomeRef{Ordinal: ordinals[0]}
	}
	return tool.HomeRef{}
}
