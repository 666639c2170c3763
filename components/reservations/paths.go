// Package reservations holds the views with which staff find, make and amend reservations.
package reservations

// Path is the list of reservations. Each one's page is under it, by its code.
const Path = "/staff/reservations"

// PathOf returns a reservation's page.
func PathOf(code string) string { return Path + "/" + code }
