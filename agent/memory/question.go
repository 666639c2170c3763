package memory

// Question is the one thing that the guest was last asked.
type Question struct {
	Kind    QuestionKind `json:"kind"`
	Request int64        `json:"request,omitempty"` // of an offer
	Choices []string     `json:"choices,omitempty"` // what an ordinal picks from: stays' codes, homes' slugs, or presses
	Then    string       `json:"then,omitempty"`    // the press to carry on with, once it is answered
	Else    string       `json:"else,omitempty"`    // the press for the other answer

	Prompt    string `json:"prompt,omitempty"`    // how to put it again after other talk
	Reminders int    `json:"reminders,omitempty"` // how often that has been done

	// Delivered is the conversation's version from which the guest could see it; 0 until they can.
	Delivered int `json:"delivered,omitempty"`
}

// QuestionKind says what a question asks for.
type QuestionKind string

// The kinds of question.
const (
	AskOffer   QuestionKind = "offer"   // yes accepts Request
	AskConfirm QuestionKind = "confirm" // yes runs Then, and no runs Else if there is one

	AskDates    QuestionKind = "dates"
	AskCheckOut QuestionKind = "check_out"
	AskParty    QuestionKind = "party"
	AskPlace    QuestionKind = "place"
	AskOption   QuestionKind = "option" // one of the list last shown
	AskOneOf    QuestionKind = "one_of" // one of Choices, which are presses
	AskTime     QuestionKind = "time"   // of a visit
	AskFault    QuestionKind = "fault"  // what is wrong

	AskContact      QuestionKind = "contact" // the name and address for an accepted booking
	AskCode         QuestionKind = "code"
	AskIdentity     QuestionKind = "identity"      // a booking's address, or its name and phone number
	AskReplyAddress QuestionKind = "reply_address" // where a person's answer can be mailed

	AskWhichStay QuestionKind = "which_stay"
	AskWhichHome QuestionKind = "which_home"
	AskChange    QuestionKind = "change"      // the new dates or party of the stay in focus
	AskExtra     QuestionKind = "extra"       // how many nights to add to it
	AskNewParty  QuestionKind = "new_party"   // how many are coming to it
	AskMoveOrAdd QuestionKind = "move_or_add" // Then moves the stay, and Else adds one
)

// TakesYes reports whether a bare yes answers the question.
func (q Question) TakesYes() bool { return q.Kind == AskOffer || q.Kind == AskConfirm }

// Precedes reports whether the guest could see the question before they sent a message.
func (q Question) Precedes(m Message) bool { return q.Delivered != 0 && q.Delivered <= m.SeenVersion }

// Undelivered reports whether the question has been asked in a reply that has yet to be sent.
func (q Question) Undelivered() bool { return q.Kind != "" && q.Delivered == 0 }
