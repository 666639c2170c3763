package reader

import (
	"slices"

	"innkeep/agent/memory"
	"innkeep/agent/reader/consent"
	"innkeep/agent/reader/intent"
	"innkeep/agent/tool"
	"innkeep/stays/request"
)

// bareAnswer takes a yes or no that code has not taken as an answer to the pending question. None of its calls accepts
// an offer.
func bareAnswer(m message) []tool.Call {
	answer := m.yesOrNo()
	if answer == consent.Neither || m.Said.Question {
		return wordyAnswer(m)
	}
	underWay := m.ListShown() || m.Finishing() || m.OfferOpen() || m.Arranging()
	courtesy := m.is(intent.Thanks, intent.Praise, intent.Bye, intent.Ack) && !underWay
	if courtesy || m.is(intent.Fixed) && m.Confidence >= sure || m.is(intent.More, intent.Cheaper) {
		return nil // The intent says more than the yes or no.
	}
	return call(tool.BareAnswer{Yes: answer == consent.Yes})
}

// yesOrNo reads the message as an answer to no act in particular. With no offer open, refusing a change ("leave it as
// it is") is a no too. That takes a reading of its own, since asking for one ("move it") must not become a yes.
func (m message) yesOrNo() consent.Answer {
	if !m.OfferOpen() && consent.Read(m.Message.Text, m.State.Language, consent.Change) == consent.No {
		return consent.No
	}
	return consent.Read(m.Message.Text, m.State.Language, consent.Any)
}

// wordyAnswer takes a yes or no that goes on in words which ask for nothing else. Such a no declines, as that commits
// the guest to nothing. Such a yes only has the question put again.
func wordyAnswer(m message) []tool.Call {
	q := m.State.Pending
	if !q.TakesYes() || m.Said.Question || statesWish(m.Said) || m.points() {
		return nil
	}
	refusal := call(tool.BareAnswer{})
	if q.Kind == memory.AskOffer {
		refusal = call(tool.DropRequest{})
	}
	idle := m.isSmallTalk() || m.Confidence < sure || m.is(intent.Cancel, intent.Pick, intent.Search, intent.MyBooking)
	switch answer := consent.Opening(m.Message.Text, m.State.Language); {
	case answer == consent.No && m.is(intent.More, intent.Cheaper) && m.State.Shopping && !idle:
		return slices.Concat(refusal, shopping(m))
	case answer == consent.No && idle:
		return refusal
	case answer == consent.Yes && idle && !m.is(intent.Hesitate, intent.Cancel):
		return call(tool.Repeat{Unsure: true})
	case q.Kind == memory.AskOffer && m.Request.Kind == request.Book && m.mayRefuse() && consent.LeansToNo(m.Message.Text, m.State.Language):
		return refusal
	default:
		return nil
	}
}

// mayRefuse reports whether the guess at a message leaves room for it to be a refusal and nothing else.
func (m message) mayRefuse() bool {
	if m.is(intent.Unknown, intent.Ack, intent.Thanks, intent.Bye, intent.Cancel, intent.OffTopic) {
		return m.Of(intent.Repeat) < plausible && m.Of(intent.Question) < plausible
	}
	return m.Confidence < sure && m.is(intent.Complaint, intent.Cheaper, intent.Pick, intent.Compare)
}
