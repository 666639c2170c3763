// Package intent guesses what a guest wants from a message.
//
// Two linear models vote: one over the message's words, trained on the examples when first needed, and one over the
// sentence encoder's vector, which ships trained. The conversation's state weighs the result. It only guesses: it
// reads no record and commits nobody, and below a floor it says Unknown.
package intent

// An Intent is something a guest may want. Its text is its heading in the examples.
type Intent string

// Unknown is the reading of a message that no intent fits well enough.
const Unknown Intent = ""

// Finding a home.
const (
	Search    Intent = "search"     // somewhere to stay, or a part of that wish
	Browse    Intent = "browse"     // what homes there are
	Cities    Intent = "cities"     // where they are
	Price     Intent = "price"      // what a stay would cost
	More      Intent = "more"       // further options
	Pick      Intent = "pick"       // this one
	Compare   Intent = "compare"    // how options differ
	Details   Intent = "details"    // a home's description, size or photos
	Cheaper   Intent = "cheaper"    // options that cost less
	StartOver Intent = "start_over" // forget the search
	Hesitate  Intent = "hesitate"   // not decided yet
)

// Asking about a home.
const (
	Question Intent = "question" // anything that a manual or listing could answer
	Door     Intent = "door"     // how to get in
	Address  Intent = "address"
	Policy   Intent = "policy"  // the terms of cancellation
	Minimum  Intent = "minimum" // the shortest stay
)

// A reservation.
const (
	MyBooking     Intent = "my_booking"
	Identify      Intent = "identify" // "I have a booking"
	ResendCode    Intent = "resend_code"
	Change        Intent = "change"
	Extend        Intent = "extend"
	Shorten       Intent = "shorten"
	ChangeParty   Intent = "change_party"
	Cancel        Intent = "cancel"
	AddStay       Intent = "add_stay"
	Paid          Intent = "paid"    // claims to have paid
	Balance       Intent = "balance" // what is owed
	Payment       Intent = "payment" // how and when to pay
	Invoice       Intent = "invoice"
	EarlyCheckIn  Intent = "early_checkin"
	LateCheckOut  Intent = "late_checkout"
	ArrivalNotice Intent = "arrival_notice"
	Departure     Intent = "departure" // has just left
	LostItem      Intent = "lost_item"
	Discount      Intent = "discount"
	Complaint     Intent = "complaint" // also a wish for money back
	Special       Intent = "special"   // another wish that only staff can meet
)

// Faults and visits.
const (
	Fault       Intent = "fault"
	LockedOut   Intent = "locked_out"
	StillBroken Intent = "still_broken"
	Fixed       Intent = "fixed"
	IssueNews   Intent = "issue_news"
	Visit       Intent = "visit"
	VisitMove   Intent = "visit_move"
	VisitCancel Intent = "visit_cancel"
	Service     Intent = "service" // cleaning, a transfer, towels
)

// Talk.
const (
	Human        Intent = "human"
	Contact      Intent = "contact" // the operator's phone or email
	Greeting     Intent = "greeting"
	Thanks       Intent = "thanks"
	Praise       Intent = "praise"
	Repeat       Intent = "repeat" // "what do you mean?"
	Bye          Intent = "bye"
	Ack          Intent = "ack" // "I see"
	Capabilities Intent = "capabilities"
	Bot          Intent = "bot" // "are you a person?"
	OffTopic     Intent = "off_topic"
)

// all fixes the order of the models' classes.
var all = []Intent{
	Search, Browse, Cities, Price, More, Pick, Compare, Details, Cheaper, StartOver, Hesitate,
	Question, Door, Address, Policy, Minimum,
	MyBooking, Identify, ResendCode, Change, Extend, Shorten, ChangeParty, Cancel, AddStay, Paid, Balance, Payment, Invoice,
	EarlyCheckIn, LateCheckOut, ArrivalNotice, Departure, LostItem, Discount, Complaint, Special,
	Fault, LockedOut, StillBroken, Fixed, IssueNews, Visit, VisitMove, VisitCancel, Service,
	Human, Contact, Greeting, Thanks, Praise, Repeat, Bye, Ack, Capabilities, Bot, OffTopic,
}
