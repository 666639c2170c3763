package intent

// Context is the state of the conversation, as far as it makes an intent more or less likely.
type Context struct {
	OptionsShown bool // a search's options are what is being talked about
	OfferOpen    bool
	HasStay      bool
	InHouse      bool
	HasIssue     bool
	HasVisit     bool
}

// Weights added to an intent's log-odds. None is so strong that plain words cannot overrule it: a visitor who writes
// "cancel my booking" is asked to identify it.
const (
	likely   = 0.7
	unlikely = -1.0
	remote   = -2.0
)

func (c Context) prior(intent Intent) float32 {
	shopping := c.OptionsShown || c.OfferOpen
	switch intent {
	case More, Pick, Compare, Cheaper, Hesitate, StartOver:
		return either(shopping, likely, unlikely)
	case Search, Browse, Cities, Price, Details:
		return either(c.HasStay && !shopping, unlikely, likely)
	case Change, Extend, Shorten, ChangeParty, AddStay, ArrivalNotice, Departure:
		return either(c.HasStay, likely, unlikely)
	case MyBooking, Cancel, Paid, Balance, EarlyCheckIn, LateCheckOut:
		return either(c.HasStay, likely/2, 0)
	case Identify:
		return either(c.HasStay, unlikely, 0)
	case Fault, LockedOut, Service:
		return either(c.InHouse, likely/2, either(c.HasStay, 0, unlikely/2))
	case StillBroken, Fixed, IssueNews, Visit:
		return either(c.HasIssue, likely, unlikely)
	case VisitMove, VisitCancel:
		return either(c.HasVisit, likely, remote)
	default:
		return 0
	}
}

func either(condition bool, yes, no float32) float32 {
	if condition {
		return yes
	}
	return no
}
