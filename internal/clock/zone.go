package clock

import (
	"sync"
	"time"
	_ "time/tzdata" // A host or container may have no zone files.

	"innkeep/internal/problem"
)

var zones sync.Map // name → *time.Location

// Zone returns the time zone with an IANA name such as Europe/Lisbon.
func Zone(name string) (*time.Location, error) {
	if known, ok := zones.Load(name); ok {
		return known.(*time.Location), nil //nolint:forcetypeassert // Nothing else is stored.
	}
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" {
		return nil, problem.Invalid("%q is not a time zone; use a name such as Europe/Lisbon", name)
	}
	zones.Store(name, zone)
	return zone, nil
}
