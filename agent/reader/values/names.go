package values

// City is a place where the operator has homes.
type City struct {
	Name    string
	Aliases []string
}

// Home is a home that a guest may name.
type Home struct {
	ID   int64
	Name string
}

// Names is an index of an operator's cities and homes. It is safe for concurrent use; build it once and keep it.
type Names struct{}

// NewNames indexes cities and homes. A city may be given more than once, with different aliases.
func NewNames(cities []City, homes []Home) *Names { return &Names{} }
