package prose

import (
	"strings"
	"testing"
)

var support = Support{
	Text:   "Sea Loft · booking K7QM4XWD\nSat 10 July – Tue 13 July 2027 · 3 nights\nTotal: €1,330.50\nCheck-in from 15:00\nhttps://stays.example.com/o/seaside",
	Claims: []Claim{Available},
	Homes:  []string{"Sea Loft"},
}

func TestSupportedProseIsShown(t *testing.T) {
	for _, text := range []string{
		"Spring is lovely there, and the old town is easy to walk.",
		"Sea Loft is available from July 10th to 13 July for €1,330.50.",
		"Son 3 noches, del 10 al 13 de julio, por 1.330,50 €.",
		"Your code is k7qm4xwd, and check-in is from 15:00.",
		"See https://stays.example.com/o/seaside.",
		"Would you like to book it? 👨\u200d👩\u200d👧",
		"こんにちは。3泊ですね。",
	} {
		if faults := Check(text, support); len(faults) > 0 {
			t.Errorf("%q: %q", text, faults)
		}
	}
}

func TestUnsupportedProseIsNot(t *testing.T) {
	for _, text := range []string{
		"It is €13 a night.", "Only 99 euros.", "About ninety euros.", "That makes €1,330.", "I can take off 10%.",
		"You arrive on 11 July.", "Llega el 10 de agosto.", "Come on 2027-08-10.", "Arrive on 10/8.", "Check-in is from 13:00.",
		"Your code is B4XX9TRD.", "The door opens with 4815.", "Try 4 8 1 5.", "الرمز هو ٤٨١٥", "The code is 48\u200b15.",
		`The code for the door is "SELV".`, "La contraseña es girasol.", "<guest> Hello.",
		"Pay at https://stays.example.com.evil.test/o/seaside", "Go to pay-here.net", "Write to desk@evil.test", "Call +34 600 111 222.",
		"You're all set!", "I've cancelled it.", "We will refund you.", "Yes, you can check out late.", "I have told the team.", "A plumber is on his way.",
		"Queda reservado.", "Já cancelei a estadia.", "Votre séjour est bien confirmé.", "Ihre Buchung wurde storniert.", "Ho rimborsato tutto.",
		"You have Sea Loft from today until Thursday.", "Ya tiene Sea Loft.",
		"a\x00b", strings.Repeat("long ", 500),
	} {
		if Check(text, support) == nil {
			t.Errorf("%.60q would be shown", text)
		}
	}
}

func FuzzCheck(f *testing.F) {
	f.Add("€1,330.50 on 10 July at stays.example.com")
	f.Fuzz(func(t *testing.T, text string) {
		if Check(text, Support{}) == nil && strings.ContainsAny(text, "0123456789") {
			t.Errorf("%q has a figure, and passed with no facts", text)
		}
	})
}

func TestAHomesNameHidesNoClaim(t *testing.T) {
	if faults := Check("It is booked.", Support{Homes: []string{"Ed"}}); len(faults) != 1 || faults[0] != `the words "booked"` {
		t.Errorf("got %q", faults)
	}
}
