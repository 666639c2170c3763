package card

import (
	"fmt"
	"strconv"
	"strings"

	"innkeep/internal/i18n"
	"innkeep/stays/request"
)

// Button is an answer that a guest can give with one tap. Its label is sent as the guest's message.
type Button struct {
	Label string `json:"label"`
	Press string `json:"press,omitempty"` // sent with the label; without one the label is read as if typed
}

// YesTo returns the press that accepts one offer, and no other.
func YesTo(request int64) string { return fmt.Sprint("yes:", request) }

// NoTo returns the press that declines one offer.
func NoTo(request int64) string { return fmt.Sprint("no:", request) }

// ReadAnswer reads a press made by [YesTo] or [NoTo].
func ReadAnswer(press string) (request int64, yes, ok bool) {
	answer, id, _ := strings.Cut(press, ":")
	request, err := strconv.ParseInt(id, 10, 64)
	return request, answer == "yes", err == nil && (answer == "yes" || answer == "no")
}

// Answers returns the buttons that accept and decline a request.
func Answers(p i18n.Printer, kind request.Kind, id int64) (yes, no Button) {
	return Button{p.T("offer.yes." + string(kind)), YesTo(id)}, Button{p.T("offer.no"), NoTo(id)}
}
