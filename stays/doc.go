// Package stays owns homes, their rates and calendars, and reservations.
//
// It promises that a night is never sold twice, that one function prices a stay
// ([Property.Quote]) and one books it ([Book]), and that each change commits with its
// audit entry and its [ReservationChanged] event.
package stays
