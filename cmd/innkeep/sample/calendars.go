package sample

import (
	"context"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/stays/channels"
)

// addCalendars gives each home the calendars that its channels would send, with the stays in its diary.
// They are sent in, not polled, so the demo calls no outside server.
func addCalendars(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	homes, err := stays.Properties(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	for i, home := range homes {
		coming, err := stays.ListReservations(ctx, tx, by.Operator, stays.ReservationFilter{View: stays.ViewUpcoming, Property: home.ID}, by.At, 0, 100)
		if err != nil {
			return err
		}
		events := map[stays.Source]string{}
		for _, r := range coming {
			events[r.Source] += calendarEvent(r.Nights, r.Source)
		}
		if i%4 == 0 { // A guest whom staff have yet to name.
			arrival := home.Today(by.At).AddDays(diaryTo + 15)
			events[channels.Booking] += calendarEvent(stays.Nights{CheckIn: arrival, CheckOut: arrival.AddDays(4)}, channels.Booking)
		}
		for _, channel := range channels.Marketplaces {
			if events[channel] == "" {
				continue
			}
			if _, err := channels.Receive(ctx, tx, by, home, string(channel), []byte("BEGIN:VCALENDAR\n"+events[channel]+"END:VCALENDAR\n")); err != nil {
				return err
			}
			if _, err := channels.Publish(ctx, tx, by, home, string(channel)); err != nil {
				return err
			}
		}
	}
	return nil
}

func calendarEvent(nights stays.Nights, channel stays.Source) string {
	title := "Reserved"
	if channel == channels.Booking {
		title = "CLOSED - Not available"
	}
	dates := strings.ReplaceAll(fmt.Sprintf("DTSTART:%s\nDTEND:%s", nights.CheckIn, nights.CheckOut), "-", "")
	return "BEGIN:VEVENT\n" + dates + "\nSUMMARY:" + title + "\nEND:VEVENT\n"
}
