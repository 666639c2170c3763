package reader_test

import (
	"strings"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/agent/memory"
	"innkeep/agent/reader"
	"innkeep/agent/reader/language"
	"innkeep/agent/tool"
	"innkeep/internal/accounts"
	"innkeep/internal/i18n"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/request"
)

var now = time.Date(2027, 3, 1, 10, 0, 0, 0, time.UTC)

func nightsFrom(month time.Month, day, count int) stays.Nights {
	arrival := civil.Date{Year: 2027, Month: month, Day: day}
	return stays.Nights{CheckIn: arrival, CheckOut: arrival.AddDays(count)}
}

// A scene is a moment in a conversation. Each builds on another, and none needs a database.
type scene func() *tool.Facts

func visitor() *tool.Facts {
	var homes []*stays.Property
	for i, nameAndCity := range [][2]string{{"Lemon House", "Lisbon"}, {"Roof Studio", "Lisbon"}, {"River Loft", "Porto"}} {
		home := stays.NewProperty()
		home.ID, home.Name, home.City, home.Timezone, home.MaxGuests = int64(i+1), nameAndCity[0], nameAndCity[1], "Europe/Lisbon", 4
		home.Slug = strings.ReplaceAll(strings.ToLower(home.Name), " ", "-")
		homes = append(homes, home)
	}
	return &tool.Facts{Now: now, Portfolio: stays.NewPortfolio(accounts.Operator{ID: 1}, homes), State: memory.State{Language: i18n.English}}
}

func onHomePage() *tool.Facts {
	f := visitor()
	f.State.Visited(1)
	return f
}

func choosing() *tool.Facts {
	f := visitor()
	f.State.Wished(memory.Wish{Nights: nightsFrom(time.June, 4, 3), Guests: 2, Place: "Lisbon"})
	f.State.Searches, f.State.Listed, f.State.Options = 1, 1, 2
	f.State.Pending = memory.Question{Kind: memory.AskOption, Prompt: "Which one?"}
	return f
}

func offered() *tool.Facts {
	f := choosing()
	expiry := now.Add(time.Minute)
	f.Request = request.Request{ID: 1, Kind: request.Book, Status: request.Offered, PropertyID: 2, ExpiresAt: &expiry}
	f.State.Topic, f.State.Wish.Home = 2, 2
	f.State.Offered(1, "Shall I book it?")
	return f
}

func accepted() *tool.Facts {
	f := offered()
	f.Request.Status, f.State.Pending = request.Accepted, memory.Question{Kind: memory.AskContact, Prompt: "Your name?"}
	return f
}

func withStay(nights stays.Nights) *tool.Facts {
	f := visitor()
	r := stays.Reservation{ID: 1, Code: "K7QM4XWD", PropertyID: 1, Nights: nights, Guests: 2, Status: stays.Confirmed, Source: stays.Direct}
	f.Stays = []access.Stay{{Reservation: r, MayRead: true, MayChange: true}}
	return f
}

func booked() *tool.Facts  { return withStay(nightsFrom(time.June, 4, 3)) }
func inHouse() *tool.Facts { return withStay(nightsFrom(time.February, 27, 8)) }

// plan returns the presses with which the reader answers text.
func (s scene) plan(text string, embed reader.Embed) []string {
	f := s()
	f.Message.Text, f.State.Language = text, language.Opening(text, i18n.English)
	var r reader.Reader
	f.Said = r.Values(f)
	var presses []string
	for _, call := range r.Read(f, embed).Calls {
		presses = append(presses, tool.Press(call))
	}
	return presses
}
