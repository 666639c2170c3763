package reader

import (
	"innkeep/agent/memory"
	"innkeep/agent/reader/intent"
	"innkeep/agent/tool"
)

// Confidential reports whether a message carries a proof of identity, which code alone handles.
func Confidential(f *tool.Facts) bool {
	asked := f.State.Pending.Kind
	return f.Said.Email != "" || triesCode(f) ||
		asked == memory.AskContact && f.Said.Name != "" || asked == memory.AskIdentity && (f.Said.Phone != "" || f.Said.Name != "")
}

// awaitsCode reports whether a mailed code would finish a booking or open an address's stays.
func awaitsCode(f *tool.Facts) bool { return f.Finishing() || f.State.Proving != "" }

func triesCode(f *tool.Facts) bool { return f.Said.Code != "" && awaitsCode(f) }

// contactDetails takes a name, an address or a mailed code.
func contactDetails(m message) []tool.Call {
	said, asked := m.Said, m.State.Pending.Kind
	givesNeededName := said.Name != "" && !said.Question && (asked == memory.AskContact || m.State.Contact.Name == "")
	identifies := said.Email != "" || said.Phone != "" && said.Name != ""
	switch {
	case triesCode(m.Facts):
		return call(tool.TryCode{})
	case m.Finishing() && (said.Email != "" || givesNeededName):
		return call(tool.GiveContact{})
	case said.Email != "" && (asked == memory.AskReplyAddress || m.OfferOpen() && m.State.Shopping):
		return call(tool.GiveContact{})
	case asked == memory.AskIdentity && (said.Email != "" || said.Phone != "" || said.Name != "" && m.State.Contact.Phone != ""):
		return call(tool.Identify{})
	case said.Email != "" && m.is(intent.MyBooking, intent.Identify):
		return call(tool.Identify{}) // also for a guest who is known by a link, and may have other stays
	case !identifies:
		return nil
	case stayCalls(m) != nil:
		return nil // A tool that needs to know the guest takes the details from the message.
	case m.Intent == intent.Search && statesWish(said):
		return append(call(tool.GiveContact{}), shopping(m)...)
	case m.Intent == intent.Human:
		return append(call(tool.GiveContact{}), byIntent(m)...)
	default:
		return call(tool.Identify{})
	}
}
