package knowledge_test

import (
	"testing"
	"time"

	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

func TestAudienceFollowsTheStay(t *testing.T) {
	home := stays.NewProperty()
	home.ID, home.Timezone = 1, "UTC"
	for _, c := range []struct {
		now  string
		edit func(*stays.Reservation)
		want knowledge.Audience
	}{
		{"2027-07-09 14:59", nil, knowledge.Guests},
		{"2027-07-09 15:00", nil, knowledge.InStay},
		{"2027-07-13 11:00", nil, knowledge.Guests},
		{"2027-07-21 11:00", nil, knowledge.Public},
		{"2027-07-11 12:00", func(r *stays.Reservation) { r.SelfBooked, r.TotalMinor = true, new(int64(100)) }, knowledge.Guests},
		{"2027-07-11 12:00", func(r *stays.Reservation) { r.Status = stays.Cancelled }, knowledge.Public},
		{"2027-07-11 12:00", func(r *stays.Reservation) { r.PropertyID = 2 }, knowledge.Public},
	} {
		stay := stays.Reservation{Nights: staystest.Nights("2027-07-10", "2027-07-13"), PropertyID: 1, Status: stays.Confirmed}
		if c.edit != nil {
			c.edit(&stay)
		}
		now, _ := time.Parse("2006-01-02 15:04", c.now)
		if got := knowledge.AudienceOf(stay, home, now); got != c.want {
			t.Errorf("at %s the guest of %+v reads as %s, want %s", c.now, stay, got, c.want)
		}
	}
}
