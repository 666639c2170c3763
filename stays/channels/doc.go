// Package channels keeps the calendar in step with Airbnb, Booking.com, Vrbo and any other iCalendar feed.
//
// It promises that a night which any channel claims is not on sale, and that a feed which is broken,
// cut off or suddenly empty frees nothing. A channel's stay is one reservation, whether it is known
// from a feed, an export or both. Nights that were really sold twice are kept as a [Conflict].
//
// An echo is an event that only repeats nights which its channel was told of, by Innkeep or by another channel.
//
// Every change takes the same path: lock the homes and load their diaries, change those in memory,
// then lay the claims on the calendar and save the difference. Nothing here mails a guest.
package channels
