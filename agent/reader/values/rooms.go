package values

import "cmp"

// readRooms reads "two bedrooms", and takes the numbers of other things that are neither people nor days: "3 rooms".
func (r *reading) readRooms() {
	for i := range r.terms {
		n, ok := r.count(i)
		noun := r.skip(i+1, dash, descriptor)
		if !ok || !r.is(i, number) || !r.free(noun, bedrooms, countable) || r.isDayOfMonth(i) {
			continue
		}
		if r.is(noun, bedrooms) && n <= largestParty && !r.rejected(i, noun+1) {
			r.found.Bedrooms = n
			r.useOne(noun)
		}
		r.rooms = cmp.Or(r.rooms, min(n, largestParty))
		r.use(i, noun)
	}
}
