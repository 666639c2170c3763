package api_test

import (
	"net/http"
	"testing"

	"github.com/google/go-cmp/cmp"

	"innkeep/stays"
	"innkeep/stays/staystest"
	"innkeep/web/webtest"
)

type reservation struct {
	Code, Guest, Status, Total, Paid, Balance string
}

func decoded[T any](answer webtest.Response) (value T) {
	answer.Decode(&value)
	return value
}

func TestAReservationFromBookingToRefund(t *testing.T) {
	site := webtest.New(t)
	home, api := site.Home("Sea View", func(p *stays.Property) { p.FreeCancelDays, p.LateCancelPercent = 60, 50 }), site.API()
	booked := decoded[reservation](api.JSON(http.MethodPost, "/api/v1/reservations",
		`{"property": "sea-view", "check_in": "2027-07-10", "check_out": "2027-07-13", "guests": 2, "guest": "Nora Berg"}`).
		Expect(http.StatusCreated).Has(`"total":"330.00"`, `"email":null`, `"source":"direct"`))
	path := "/api/v1/reservations/" + booked.Code

	api.JSON(http.MethodPatch, path, `{"check_out": "2027-07-14", "door_code": "4711#"}`).Has(`"total":"430.00"`, "Nora Berg").Lacks("4711#")
	for range 2 {
		api.JSON(http.MethodPost, path+"/payments", `{"amount": "430.00", "reference": "transfer 9"}`).Has(`"paid":"430.00"`)
	}
	got := decoded[reservation](api.JSON(http.MethodPost, path+"/cancellation", "").Expect(http.StatusOK))
	if diff := cmp.Diff(reservation{booked.Code, "Nora Berg", "cancelled", "215.00", "430.00", "-215.00"}, got); diff != "" {
		t.Error(diff)
	}
	if taken := site.Calendar(home); len(taken) != 0 {
		t.Errorf("the calendar still holds %v", taken)
	}
	api.JSON(http.MethodPost, path+"/cancellation", "").Expect(http.StatusConflict)
	api.Get("/api/v1/audit?q="+booked.Code).Has("reservation.booked", "reservation.changed", "reservation.paid", "reservation.cancelled")
}

func TestARefusedChangeChangesNothing(t *testing.T) {
	site := webtest.New(t)
	home, api := site.Home("Sea View"), site.API()
	r := site.Reserve(home, staystest.Nights("2027-07-10", "2027-07-13"))
	site.Reserve(home, staystest.Nights("2027-07-15", "2027-07-18"))
	for body, want := range map[string]struct {
		status int
		cause  string
	}{
		`{"check_out": "2027-07-16"}`:                     {409, "taken"},
		`{"check_out": "2027-02-30"}`:                     {422, "check_out"},
		`{"check_out": "2027-07-14", "email": "nowhere"}`: {422, "email"},
		`{"guests": 9}`:                                   {422, "at most 4 guests"},
		`{"guests": "two"}`:                               {422, "guests must be a whole number"},
		`{"language": "xx"}`:                              {422, "language"},
		`[1]`:                                             {422, "JSON object"},
	} {
		api.JSON(http.MethodPatch, "/api/v1/reservations/"+r.Code, body).Expect(want.status).Has(want.cause)
	}
	if after := site.Reread(r); after.Version != r.Version {
		t.Errorf("it became %+v", after)
	}
}

func TestReservationsAreFiltered(t *testing.T) {
	site := webtest.New(t)
	home, api := site.Home("Sea View"), site.API()
	reserve := func(guest, phone, from, to string) {
		site.Reserve(home, staystest.Nights(from, to), func(b *stays.Booking) { b.Guest = stays.Guest{Name: guest, Phone: phone} })
	}
	reserve("Past", "", "2027-05-01", "2027-05-03")
	reserve("Leaving", "", "2027-06-04", "2027-06-07")
	reserve("José", "+34 600 11 22 33", "2027-06-07", "2027-06-09")
	reserve("Later", "", "2027-08-01", "2027-08-03")
	for query, want := range map[string][]string{
		"":                {"Past", "Leaving", "José", "Later"},
		"view=upcoming":   {"Leaving", "José", "Later"},
		"view=arrivals":   {"José"},
		"view=in_house":   {"Leaving", "José"},
		"view=departures": {"Leaving"},
		"view=past":       {"Past"},
		"view=cancelled":  nil,
		"q=JOSE":          {"José"},
		"q=1122":          {"José"},
		"q=%25":           nil,
	} {
		var got []string
		for _, r := range decoded[struct{ Items []reservation }](api.Get("/api/v1/reservations?" + query).Expect(http.StatusOK)).Items {
			got = append(got, r.Guest)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", query, diff)
		}
	}
	api.Get("/api/v1/reservations?view=soon").Expect(http.StatusUnprocessableEntity)
}
