// Package stays owns homes, their rates and calendars, and reservations.
//
// It promises that a night is never sold twice, that one function prices a stay
// ([Property.Quote]) and one books it ([Book]), and that each change commits with its
// audit entry and, if it is to a reservation, its [ReservationChanged] event.
// What channels sell comes in by another door, package channels, which raises no event.
package stays
