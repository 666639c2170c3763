package values

// Party is how many people are coming. It counts adults, children and babies, and never rooms.
type Party struct {
	Guests int // the whole party
	Change int // "one more person" is 1
}

// Stated reports whether the message gives a party or changes it.
func (p Party) Stated() bool { return p != Party{} }

// Apply returns the size of the party after the message. A change to an unknown party (0) leaves it unknown.
func (p Party) Apply(current int) int {
	switch {
	case p.Guests > 0:
		return p.Guests
	case current > 0:
		return max(current+p.Change, 1)
	}
	return 0
}
