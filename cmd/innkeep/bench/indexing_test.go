package bench

import (
	"bytes"
	"fmt"
	"net/http"
	"testing"

	"innkeep/cmd/innkeep/rig"
)

// BenchmarkTurnWhileIndexing compares turns during the embedding of a large manual with turns before it.
func BenchmarkTurnWhileIndexing(b *testing.B) {
	const sections, turns = 400, 100
	p := bookedPortfolio(b, 100, "INNKEEP_ENCODER=on")
	check(b, p.instance.AwaitEncoder(b.Context()))
	idle := repeated(turns, p.firstTurn)()

	var manual bytes.Buffer
	for n := range sections {
		fmt.Fprintf(&manual, "## Cupboard %d\n\nCupboard %[1]d holds spare linen and the key to shed %[1]d. Lift its latch before you pull.\n\n", n)
	}
	check(b, p.Call(b.Context(), http.MethodPut, "/properties/"+rig.HomeSlug(0)+"/manual", manual.Bytes(), nil))
	busy := repeated(turns, p.firstTurn)()
	readiness, err := p.instance.Readiness(b.Context())
	check(b, err)
	if readiness.Indexing == 0 {
		b.Fatal("indexing ended before the turns did")
	}
	reportRatio(b, 2, busy, idle)
}
