// Package emergency knows which number to call from a home. It promises an answer for every time
// zone, and says when that answer is only the number that mobile phones accept everywhere.
package emergency

import (
	_ "embed"
	"strings"
	"sync"
)

// Anywhere is the number that mobile networks put through to the local emergency service.
const Anywhere = "112"

//go:embed numbers.tsv
var table string

type numbers struct{ fire, ambulance, police string }

var byZone = sync.OnceValue(func() map[string]numbers {
	zones := make(map[string]numbers)
	for line := range strings.Lines(table) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Fields(line) // a country, its three numbers, then its zones
		for _, zone := range fields[4:] {
			zones[zone] = numbers{fields[1], fields[2], fields[3]}
		}
	}
	return zones
})

// Number returns whom to call about a hazard in an IANA time zone. Where a country has a number
// for each service, "medical" gets the ambulance, "intruder" the police and the rest the fire
// brigade. For a zone that it does not know, it returns Anywhere and false.
func Number(zone, hazard string) (number string, known bool) {
	local, known := byZone()[zone]
	switch {
	case !known:
		return Anywhere, false
	case hazard == "medical":
		return local.ambulance, true
	case hazard == "intruder":
		return local.police, true
	}
	return local.fire, true
}
