package card

import (
	"encoding/json"
	"strings"
	"testing"

	"innkeep/internal/money"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/request"
	"innkeep/stays/staystest"
)

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	if gaps := catalogue.Gaps(); len(gaps) > 0 {
		t.Error(gaps)
	}
}

func TestStoredCardsKeepTheirKindAndNoSecret(t *testing.T) {
	stored, err := json.Marshal(Cards{Note{Body: "Hello"}, DoorCode{Reservation: 7, Code: "5521"}})
	if err != nil || strings.Contains(string(stored), "5521") {
		t.Fatalf("stored %s, %v", stored, err)
	}
	var read Cards
	if err := json.Unmarshal(stored, &read); err != nil || len(read) != 2 || read[1] != (DoorCode{Reservation: 7}) {
		t.Errorf("read %#v, %v", read, err)
	}
	if json.Unmarshal([]byte(`[{"kind":"hologram","card":{}}]`), &read) == nil {
		t.Error("an unknown kind was read")
	}
}

func TestAnOfferSaysWhatItMeansForTheGuestsMoney(t *testing.T) {
	euros := func(units int64) money.Amount { return money.Amount{Minor: units * 100, Currency: "EUR"} }
	nights := staystest.Nights("2027-07-10", "2027-07-13")
	before := &booking.Before{Code: "K7QM4XWD", Nights: nights, Guests: 2, Total: euros(330), Paid: euros(330)}
	for _, c := range []struct {
		kind  request.Kind
		total int64
		want  string
	}{
		{request.Change, 430, "Difference: €100.00 more"},
		{request.Change, 230, "Difference: €100.00 less"},
		{request.Change, 330, "Difference: none"},
		{request.Cancel, 165, "Refund due: €165.00"},
	} {
		offer := Offer{Kind: c.kind, Terms: booking.Terms{Nights: nights, Quote: stays.FeeQuote(euros(c.total)), Before: before}}
		if text := offer.Text(Words("en")); !strings.Contains(text, c.want) {
			t.Errorf("%q lacks %q", text, c.want)
		}
	}
}

func TestAPhoneLinkHoldsOnlyWhatIsDialled(t *testing.T) {
	link := PhoneLink("+44 (0)20 7946-0018")
	if link.URL != "tel:+442079460018" {
		t.Errorf("the link is %s", link.URL)
	}
	if got := (Note{Body: "Call us:", Links: []Link{link}}).Text(Words("en")); got != "Call us:\n+44 (0)20 7946-0018" {
		t.Errorf("the text is %q", got)
	}
}
